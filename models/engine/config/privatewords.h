#pragma once

#include "engine/config/config.h"

// The user's private word lists, which are not committed: one for this clone, and one for all repositories.
namespace stet {

/// Which list takes a word that the user allows. The settings store these numbers, so they must not change.
enum class WordHome : std::uint8_t { Project = 0, ThisClone = 1, AllRepositories = 2 };

/// Returns the absolute path of a private list. `gitFolder` is the git folder that all work trees of the clone share.
std::string privateListOf(WordHome home, const std::string &gitFolder);

/// Adds the words of both private lists.
void addPrivateWords(Config &config, const std::string &gitFolder);

} // namespace stet
