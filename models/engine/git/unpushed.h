#pragma once

#include "engine/git/repository.h"

namespace stet {

/// The commits at HEAD that are the user's own to rewrite, the latest first: by their address, and on no remote branch.
/// They end at a merge, at anybody else's commit, and at `since` if that is given.
std::vector<ObjectId> unpushedCommits(const Repository &repository, const ObjectId &since = {});

} // namespace stet
