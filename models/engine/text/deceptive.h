#pragma once

#include "engine/text/words.h"

// Detects characters that a reader cannot see or would mistake for others, such as a zero-width space or a Cyrillic
// letter in a Latin word. A change could hide something behind them.
namespace stet {

/// Whether the character that begins at this offset of a line is invisible, is not valid UTF-8, or only looks like a
/// Latin letter. Accented letters and lines in other scripts are not deceptive.
bool isDeceptive(std::string_view line, std::size_t offset);

/// The offset of the first deceptive character in this range of the text, or npos.
std::size_t firstDeceptiveIn(std::string_view text, Range range);

/// Names the character at this offset: `U+200B`, or `\xff` for a byte that is not UTF-8.
std::string codePointAt(std::string_view text, std::size_t offset);

/// Does what `printable` does, but writes each deceptive character of the line as `<U+200B>`.
QString withCodePoints(std::string_view line);

} // namespace stet
