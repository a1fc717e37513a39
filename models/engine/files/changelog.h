#pragma once

#include <limits>
#include <string_view>

// Finds where a changelog's released entries begin. Those are history and are not checked, but the unreleased ones
// above them are.
namespace stet {

constexpr int nothingIsReleased = std::numeric_limits<int>::max();

/// Returns the number, from 1, of the first line that belongs to a released version. That is 1 if there is no section
/// of unreleased entries at the top, and `nothingIsReleased` if there is no other.
int firstReleasedLine(std::string_view path, std::string_view text);

} // namespace stet
