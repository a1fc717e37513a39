#pragma once

#include "engine/git/repository.h"

namespace stet {

enum class Tools : std::uint8_t { SettingsOnly, All };

/// Copies those of the user's ignored tools and local settings that a folder with the tree still lacks, such as
/// node_modules and .env; never build output. Returns the variables that turn programs from the user's tools and
/// sources to the folder's.
Environment copyTools(const Repository &repository, const ObjectId &tree, const std::string &folder, Tools which,
                      const std::stop_token &stop);

} // namespace stet
