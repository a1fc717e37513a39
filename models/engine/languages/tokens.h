#pragma once

#include "engine/text/words.h"

namespace stet {

// Small searches in source text that need no parser. A token here is a run of ASCII letters, digits and underscores.

/// Whether one of the space-separated `tokens` occurs in the code as a whole token.
bool hasTokenAmong(std::string_view code, std::string_view tokens);

/// The token that begins at the offset, or nothing.
std::string_view tokenAt(std::string_view code, std::size_t offset);
/// The token that ends at the offset, or before the white space there; or nothing.
std::string_view tokenBefore(std::string_view code, std::size_t offset);

/// The end of the line, including the lines that a final backslash joins to it.
std::size_t endOfSplicedLine(std::string_view text, std::size_t from);
/// The end of the long bracket of Lua or CMake that opens at the offset, `[[text]]` or `[=[text]=]`, or npos if none
/// opens there. If it is not closed, the result is past the end of the text.
std::size_t endOfLongBracket(std::string_view text, std::size_t offset);

} // namespace stet
