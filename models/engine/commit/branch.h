#pragma once

#include "engine/commit/ledger.h"

namespace stet {

/// A commit that Stet has made.
struct OwnCommit {
    ObjectId id;
    CommitFacts facts;
    LedgerEntry entry;

    const ObjectId &parent() const { return facts.parents.front(); }
};

/// The unbroken run of Stet's commits at the tip of a branch, as far as the branch's base does not hold them yet.
/// These are the only commits that Stet amends, drops fixes from or rebases.
struct OwnBranch {
    /// If `since` is given, the run ends at the commits that it holds, whatever the base is. Throws Error.
    OwnBranch(const Ledger &ledger, const ObjectId &tip, const ObjectId &since = {});
    /// The same, but it has no commits if the ledger cannot be read. That is enough for work that rewrites none.
    static OwnBranch asFarAsKnown(const Repository &repository, const ObjectId &tip, const ObjectId &since = {});

    /// The oldest comes first.
    std::vector<OwnCommit> commits;
    /// The commit that they stand on, which is the tip if there are none.
    ObjectId bottom;

    /// Searches on below `bottom`, past other people's commits, for more of Stet's that the base does not hold.
    std::vector<OwnCommit> findBuriedCommits(const Ledger &ledger) const;
    /// Returns a name such as origin/main, or nothing unless Stet has made or rebased the branch.
    QString base() const { return commits.empty() ? QString() : commits.back().entry.base; }

private:
    bool isMerged(const Repository &repository, const ObjectId &commit, const LedgerEntry *entry) const;

    ObjectId m_since;
};

/// Returns all fixes of these commits as one batch.
Batch fixesOf(const std::vector<OwnCommit> &commits);

/// Names a commit for the user, such as `0123456789 “Add a thing”`.
QString describeCommit(const Repository &repository, const ObjectId &commit);

} // namespace stet
