#pragma once

#include "engine/commit/ledger.h"

namespace stet {

struct OwnCommit {
    ObjectId id;
    CommitFacts facts;
    LedgerEntry entry;

    const ObjectId &parent() const { return facts.parents.front(); }
};

/// Stet's commits at the tip of a branch, as far as its base does not hold them yet.
struct OwnBranch {
    /// Stops also at what `since` holds, if it is given.
    OwnBranch(const Repository &repository, const ObjectId &tip, const ObjectId &since = {});

    /// The same, but with no commits where the store cannot be read. For work that rewrites none of them.
    static OwnBranch asFarAsKnown(const Repository &repository, const ObjectId &tip, const ObjectId &since = {});

    /// The oldest first.
    std::vector<OwnCommit> commits;
    /// The commit that they stand on.
    ObjectId bottom;
    /// Stet's commits below others, up to the base. Slower, so only found on request.
    std::vector<OwnCommit> buried(const Repository &repository) const;

    /// Empty unless Stet has made or rebased the branch.
    QString base() const { return commits.empty() ? QString() : commits.back().entry.base; }

private:
    bool isMerged(const Repository &repository, const ObjectId &commit, const LedgerEntry *entry) const;

    ObjectId m_since;
};

/// All that the commits hold.
Batch fixesOf(const std::vector<OwnCommit> &commits);

/// Such as `0123456789 “Add a thing”`.
QString describeCommit(const Repository &repository, const ObjectId &commit);

} // namespace stet
