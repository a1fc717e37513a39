#pragma once

#include <limits>
#include <string_view>

namespace stet {

constexpr int nothingIsReleased = std::numeric_limits<int>::max();

/// The number of the line at which a changelog's history begins. The entries above it can still be put right.
int firstReleasedLine(std::string_view path, std::string_view text);

} // namespace stet
