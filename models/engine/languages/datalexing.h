#pragma once

#include "engine/text/regions.h"

namespace stet {

// What the lexers of configuration and data share.

/// One past the quote that closes the JSON string that begins here.
std::size_t endOfJsonString(std::string_view text, std::size_t quote);
/// Where a `#` comment begins outside quotes. `quote` carries an open one from line to line.
std::size_t findHashComment(std::string_view line, char &quote);
/// Comment lines, and between them the given region.
Regions lexCommentLines(std::string_view text, Region between);

/// Among the first few hundred lines.
int linesBeginningWith(std::string_view text, std::string_view commentMark);
/// It shares its ending with TypeScript.
bool isQtCatalogue(std::string_view path, std::string_view text);

} // namespace stet
