#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Returns the commits at HEAD that the user may safely rewrite, the latest first. They have the user's email address
/// as their author, and are on no remote branch. The list ends at a merge, at anybody else's commit, and at `since` if
/// that is given.
std::vector<ObjectId> unpushedCommits(const Repository &repository, const ObjectId &since = {});

} // namespace stet
