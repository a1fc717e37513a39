#pragma once

#include "engine/commit/journal.h"
#include "engine/commit/placement.h"

namespace stet {

/// How the index and the work tree are to follow HEAD.
struct CheckoutChange {
    /// Between HEAD's tree and the new one.
    std::vector<TreeDifference> changes;
    ObjectId newTree;
    /// Fixes that are also made in the user's uncommitted lines.
    const Placement *placement = nullptr;
    TreeChanges wholeFiles;
    bool fixesIndex = true;
    /// The changes are more than fixes and their layout, so each has to reach the user's files.
    bool switches = true;
    /// A tree on the way that differs from HEAD's by Stet's own fixes alone, if there is one.
    ObjectId ownTree;
    /// The batch that is being undone, which knows what the user's files were before it.
    const Journal *undone = nullptr;
};

/// Reads the index and the work files as they are now, and adds to the journal what each is to become.
/// Returns notes for the user. Throws Error if uncommitted work cannot be carried over.
QStringList journalCheckout(const Repository &repository, const CheckoutChange &change, Journal &journal);

} // namespace stet
