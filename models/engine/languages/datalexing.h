#pragma once

#include "engine/text/regions.h"

namespace stet {

// Helpers for the lexers of configuration and data files, and for telling apart formats that share an extension.

/// The end of the JSON string whose opening quote is at this offset. One that is not closed ends with its line.
std::size_t endOfJsonString(std::string_view text, std::size_t quote);
/// The offset in the line of a `#` that begins a comment, or npos. `quote` is the quote that is open when the line
/// begins, or zero, and is updated for the next line.
std::size_t findHashComment(std::string_view line, char &quote);
/// A rough lexer for any line-based format: it finds the comments, and gives all else the region `between`.
Regions lexCommentLines(std::string_view text, Region between);

/// Counts the lines in the first 20 kB that begin with this comment marker. Zero if the marker is empty.
int linesBeginningWith(std::string_view text, std::string_view commentMark);
/// Whether this is one of Qt's XML files of translations, which share the extension `.ts` with TypeScript.
bool isQtCatalogue(std::string_view path, std::string_view text);

} // namespace stet
