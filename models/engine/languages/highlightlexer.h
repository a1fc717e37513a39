#pragma once

#include "engine/text/regions.h"

#include <optional>

namespace stet {

/// Lexes a file with KSyntaxHighlighting, the fallback for languages that Stet has no lexer for. Returns nothing if no
/// definition fits the file, or if it is too large.
std::optional<Regions> highlightRegions(std::string_view path, std::string_view text);

} // namespace stet
