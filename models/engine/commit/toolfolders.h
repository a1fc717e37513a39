#pragma once

#include "engine/git/repository.h"

namespace stet {

/// SettingsOnly copies single files such as .env, and All also copies folders such as node_modules.
enum class Tools : std::uint8_t { SettingsOnly, All };

/// Copies the user's ignored tools and local settings into `folder`, where `tree` is checked out, unless they are there
/// already. Build output is never copied. Returns the variables that make programs use these copies and the folder's
/// sources instead of the user's.
Environment copyTools(const Repository &repository, const ObjectId &tree, const std::string &folder, Tools which,
                      const std::stop_token &stop);

} // namespace stet
