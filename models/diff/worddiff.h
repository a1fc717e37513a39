#pragma once

#include "engine/text/document.h"

// Compares two versions of a line or a name word by word. The diff uses this to highlight changes, and the review to
// see which findings an edited line touches.

namespace stet {

/// The edits that turn one line into another, in order. Each replaces whole words.
std::vector<Edit> wordEdits(std::string_view before, std::string_view after);

/// The words in which two names differ: `Get` and `Fetch` for `canGetAll` and `canFetchAll`.
Edit changedWords(std::string_view before, std::string_view after);

/// The lengths in bytes of the common prefix and the common suffix. They do not overlap or split a UTF-8 character.
std::pair<std::size_t, std::size_t> sharedEnds(std::string_view one, std::string_view other);

/// Whether the ranges that two edits replace overlap, so that they cannot both be made.
bool overlap(const Edit &one, const Edit &other);

} // namespace stet
