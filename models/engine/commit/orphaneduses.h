#pragma once

#include "engine/commit/journal.h"

// Guards an undo or a drop against reverting only half of a rename or link. Stet reverts the places that it has changed
// itself. A use that the user has written since would be orphaned: it would keep the corrected spelling after
// everything else has lost it. Both functions throw Error with the place of such a use.
namespace stet {

/// Checks `tree`, in which the links have been reverted, against `earlierTree` from before they were made.
void checkNoUseIsOrphaned(const Repository &repository, const std::vector<LinkTrace> &traces,
                          const ObjectId &earlierTree, const ObjectId &tree);

/// What is known of the files as they were before the links were made.
struct StateBeforeLinks {
    ObjectId tree;
    /// The files in which the links were made, with their uncommitted versions from that time.
    std::vector<Journal::File> files;
    /// In milliseconds since 1970. A work file that has not changed since this time holds no new use.
    std::int64_t time = 0;
};

/// Checks the index and the work files as the journal would leave them.
void checkNoUseIsOrphaned(const Repository &repository, const std::vector<LinkTrace> &traces,
                          const StateBeforeLinks &earlier, const Journal &journal);

} // namespace stet
