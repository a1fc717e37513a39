#pragma once

#include "engine/git/index.h"
#include "engine/links/usefinder.h"

#include <stop_token>

namespace stet {

/// The indexes of the tracked files whose work files may hold an old or a new name of these changes. It is for use
/// outside a scan, and needs only the index in the cache. A file is ruled out only if it has not changed since it was
/// indexed, so without a cache all checked-out files are returned. Throws Cancelled.
std::vector<std::size_t> filesThatMayHoldNames(const Repository &repository, const std::vector<TrackedFile> &tracked,
                                               const UseFinder::Changes &changes, bool usesCache,
                                               const std::stop_token &stop);

} // namespace stet
