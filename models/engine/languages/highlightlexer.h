#pragma once

#include "engine/text/regions.h"

#include <optional>

namespace stet {

/// KSyntaxHighlighting's view of a file; nothing if it has no definition or the file is too large.
std::optional<Regions> highlightRegions(std::string_view path, std::string_view text);

} // namespace stet
