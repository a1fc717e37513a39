#pragma once

#include "engine/config/node.h"
#include "engine/config/rules.h"

namespace stet {

/// Allows the words on the lines of one of Stet's own lists. Returns a notice for each line that holds something else.
QStringList allowListedWords(const std::vector<Node> &lines, RuleSet &rules);

} // namespace stet
