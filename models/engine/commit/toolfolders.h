#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Links the user's ignored tools, such as node_modules, into a folder that holds the tree; never build output.
/// Returns the variables that turn those tools from the user's sources to the folder's.
Environment lendTools(const Repository &repository, const ObjectId &tree, const std::string &folder);

} // namespace stet
