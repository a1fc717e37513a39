#pragma once

#include "engine/config/config.h"

namespace stet {

/// Where a word that the user allows is kept. Stored by number.
enum class WordHome : std::uint8_t { Project = 0, ThisClone = 1, AllRepositories = 2 };

/// The absolute path of a private list. `gitFolder` is the one that a clone's work trees have in common.
std::string privateListOf(WordHome home, const std::string &gitFolder);

/// Adds the words of both private lists.
void addPrivateWords(Config &config, const std::string &gitFolder);

} // namespace stet
