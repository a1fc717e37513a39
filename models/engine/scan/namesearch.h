#pragma once

#include "engine/git/index.h"
#include "engine/links/usefinder.h"

#include <stop_token>

namespace stet {

/// The indexes of the tracked files whose work files may hold an old or a new name. The cache's index rules a file out
/// only if it has not changed since, so without a cache these are all of them. Throws Cancelled.
std::vector<std::size_t> filesThatMayHoldNames(const Repository &repository, const std::vector<TrackedFile> &tracked,
                                               const UseFinder::Changes &changes, bool usesCache,
                                               const std::stop_token &stop);

} // namespace stet
