#pragma once

#include "engine/commit/journal.h"
#include "engine/commit/placement.h"

// Plans what becomes of the index and the work tree when Stet moves HEAD, so that the user's uncommitted changes are
// kept. Committing and undoing both use it, and Transaction then carries the plan out.
namespace stet {

/// Describes a change of HEAD that the index and the work tree have to follow.
struct CheckoutChange {
    /// The differences between HEAD's tree and `newTree`.
    std::vector<TreeDifference> changes;
    ObjectId newTree;
    /// The new fixes, which are also made in the user's uncommitted lines. It is null if there are none.
    const Placement *placement = nullptr;
    /// Word lists and the like that are committed as they stand in the work tree.
    TreeChanges wholeFiles;
    /// This is false if the fixes go into the work tree alone.
    bool fixesIndex = true;
    /// Whether this is a switch: HEAD changes by more than new fixes and their formatting, as when it goes to another
    /// base. Every change then has to reach the user's files, and a conflict is an error.
    bool switches = true;
    /// A tree between HEAD's and `newTree` that differs from HEAD's only by Stet's own fixes; empty if there is none.
    /// The step to it is made word by word, and only the rest needs a three-way merge.
    ObjectId ownTree;
    /// The journal of the batch that is being undone, which records the user's files from before it. It is null outside
    /// an undo.
    const Journal *undone = nullptr;
};

/// Reads the index and the work files as they are now, and adds to the journal what each is to become. Returns notes
/// for the user. Throws Error if uncommitted changes conflict with the change.
QStringList journalCheckout(const Repository &repository, const CheckoutChange &change, Journal &journal);

} // namespace stet
