#pragma once

#include "engine/text/words.h"

// Characters that a reader cannot see, or takes for others.
namespace stet {

/// Whether the character that begins at this offset of a line is invisible, is no character at all, or only looks like
/// a Latin letter. Accented letters and lines in other scripts pass.
bool isDeceptive(std::string_view line, std::size_t offset);

/// The offset of the first such character in this stretch of a text, or npos.
std::size_t firstDeceptiveIn(std::string_view text, Range range);

/// `U+200B`, or `\xff` for a byte that is not UTF-8.
std::string codePointAt(std::string_view text, std::size_t offset);

/// As `printable`, with each deceptive character of the line written as `<U+200B>`.
QString withCodePoints(std::string_view line);

} // namespace stet
