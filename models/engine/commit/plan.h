#pragma once

#include "engine/commit/ledger.h"
#include "engine/commit/placement.h"
#include "engine/commit/request.h"
#include "engine/decisions/decision.h"

namespace stet {

struct PlannedCommit {
    /// Its fixes, in the form that the ledger will keep.
    LedgerEntry entry;
    /// The tree that its changes are shown against, and its own.
    ObjectId startTree;
    ObjectId tree;
    QString message;
    QString branch;
    /// The commit that this one is a rewritten form of, or empty for a new commit.
    ObjectId replaces;
    /// Its message has the user's lines from that commit.
    bool keepsUsersWords = false;
    /// The index of the request's part that it comes from.
    std::size_t part = 0;
    /// "Name <address> seconds zone", if the fixes are somebody else's.
    QString author;
};

/// A branch whose commits a drop or a rebase makes again.
struct RemadeBranch {
    Head before;
    /// The parent of the first commit that is made for it. This becomes its tip if no commit is left.
    ObjectId parent;
    ObjectId tree;
    /// For a rebase, this is the name of the new base.
    QString base;
    /// The fixes whose typo is gone from the new base, or has been fixed there.
    Batch fallenAway;
};

/// Exactly what a request would do to the repository as it was: these bytes, on this commit, on this branch.
struct Plan {
    Head head;
    /// The parent of the first commit, or of each if every part gets a branch. A remade branch has its own.
    ObjectId parent;
    std::vector<PlannedCommit> commits;
    std::vector<RemadeBranch> remade;
    /// The new fixes in HEAD, the index and the work tree.
    std::shared_ptr<const Placement> placement;
    /// The word lists and settings that are committed along, as the work tree has them.
    TreeChanges wholeFiles;
    /// The checkout changes by more than these fixes: it goes to another base, or loses fixes.
    bool switches = false;
    /// If so, the two checkouts differ by Stet's own fixes alone.
    bool movesOnlyFixes = false;
    /// What HEAD or the new fixes hold and the result lacks, because it is dropped or held back.
    Batch takenOut;
    /// What a drop takes back, on whichever branch.
    Batch dropped;
    /// What a rebase makes of each fix.
    std::vector<CarriedFix> carried;
    /// A drop saves these, so that the next scan does not offer its fixes again.
    std::vector<DecisionRecord> rejections;
    QStringList notes;

    /// A hash of all that the commits were planned from, but for the messages of new ones.
    std::string fingerprint;

    /// Returns the tree that HEAD will hold, if the plan switches.
    ObjectId treeOfCheckout(const Repository &repository) const;
};

/// Writes objects, and changes nothing else of the repository. Throws Error, Vetoed or Cancelled.
/// The fixes are always placed anew in the user's files. But if nothing that an `earlier` plan's commits rest on has
/// changed, they are taken over, which saves running the formatter and scanning another base a second time.
Plan makePlan(const Repository &repository, const CommitRequest &request, const CommitObserver &observer = {},
              const Plan *earlier = nullptr);

/// Returns a sentence on how the repository has changed between two plans, or nothing if they do the same.
QString whatChanged(const Repository &repository, const Plan &shown, const Plan &now);

} // namespace stet
