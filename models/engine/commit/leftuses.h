#pragma once

#include "engine/commit/journal.h"

// A rename or link goes back whole or not at all. Stet takes back its own places; a use that the user has written since
// would be left behind, and so stops it. Both functions throw Error with the place of such a use.
namespace stet {

/// For a tree in which the links have been taken back, against one from before they were made.
void checkNoUseIsLeft(const Repository &repository, const std::vector<LinkTrace> &traces, const ObjectId &earlierTree,
                      const ObjectId &tree);

/// What is known of the files as they were without the links.
struct WithoutLinks {
    ObjectId tree;
    /// Those in which the links were made, with their uncommitted versions.
    std::vector<Journal::File> files;
    /// A work file that has not changed since this holds no new use. In milliseconds since 1970.
    std::int64_t time = 0;
};

/// For the index and the work files as the journal would leave them.
void checkNoUseIsLeft(const Repository &repository, const std::vector<LinkTrace> &traces, const WithoutLinks &earlier,
                      const Journal &journal);

} // namespace stet
