#pragma once

#include "engine/config/node.h"
#include "engine/config/rules.h"

namespace stet {

/// Adds the words of .stet-words.txt or of a private list to the allowed ones. Commas, semicolons and spaces separate
/// words, and "#" begins a comment. Returns a notice for each entry that is not made of words.
QStringList allowListedWords(const std::vector<Node> &lines, RuleSet &rules);

} // namespace stet
