#pragma once

#include "engine/commit/ledger.h"
#include "engine/commit/placement.h"
#include "engine/commit/request.h"
#include "engine/decisions/decision.h"

namespace stet {

struct PlannedCommit {
    /// What it holds.
    LedgerEntry entry;
    /// The tree that its changes are shown against, and its own.
    ObjectId startTree;
    ObjectId tree;
    QString message;
    QString branch;
    /// The commit that it is a rewritten form of; otherwise empty.
    ObjectId replaces;
    /// Its message has the user's lines from that commit.
    bool keepsUsersWords = false;
    /// The part of the request that it comes from.
    std::size_t part = 0;
    /// "Name <address> seconds zone", if the fixes are somebody else's.
    QString author;
};

/// A branch whose commits a drop or a rebase makes again.
struct RemadeBranch {
    Head before;
    /// Of the first commit that is made for it; its tip if none is left.
    ObjectId parent;
    ObjectId tree;
    /// Of a rebase, by its name.
    QString base;
    /// The fixes that the new base has no use for.
    Batch fallenAway;
};

/// Exactly what a request would do to the repository as it was: these bytes, on this commit, on this branch.
struct Plan {
    Head head;
    /// Of the first commit; of each, for branches that stand alone. A branch that is remade has its own.
    ObjectId parent;
    std::vector<PlannedCommit> commits;
    std::vector<RemadeBranch> remade;
    /// The new fixes in HEAD, the index and the work tree.
    std::shared_ptr<const Placement> placement;
    /// Word lists as the work tree has them.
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
    /// The decisions that a drop leaves.
    std::vector<DecisionRecord> rejections;
    QStringList notes;

    /// What HEAD will hold, if the plan switches.
    ObjectId treeOfCheckout(const Repository &repository) const;
};

/// Writes objects, and changes nothing else of the repository. Throws Error, Vetoed or Cancelled.
Plan makePlan(const Repository &repository, const CommitRequest &request, const CommitObserver &observer = {});

/// A sentence on how the repository has changed between two plans; empty if they do the same.
QString whatChanged(const Repository &repository, const Plan &shown, const Plan &now);

} // namespace stet
