#pragma once

#include "engine/text/words.h"

namespace stet {

bool hasTokenAmong(std::string_view code, std::string_view tokens);

// Each is empty unless a token stands there.
std::string_view tokenAt(std::string_view code, std::size_t offset);
std::string_view tokenBefore(std::string_view code, std::size_t offset);

/// The end of the line, and of those that a backslash joins to it.
std::size_t endOfSplicedLine(std::string_view text, std::size_t from);

} // namespace stet
