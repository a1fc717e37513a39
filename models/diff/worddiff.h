#pragma once

#include "engine/text/document.h"

namespace stet {

/// The edits, of whole words and in order, that turn one line into another.
std::vector<Edit> wordEdits(std::string_view before, std::string_view after);

/// The words in which two names differ: `Get` and `Fetch` for `canGetAll` and `canFetchAll`.
Edit changedWords(std::string_view before, std::string_view after);

/// How many bytes two texts share at their start, and then at their end. Parts no character.
std::pair<std::size_t, std::size_t> sharedEnds(std::string_view one, std::string_view other);

/// Whether the two cannot both be made.
bool overlap(const Edit &one, const Edit &other);

} // namespace stet
