#pragma once

#include <cstdint>

namespace stet {

/// A finding's tier, which says how sure Stet is that it is a mistake and that the first suggestion is right. The
/// surest comes first, so `std::max` gives the lower of two tiers.
enum class Confidence : std::uint8_t { Sure, Likely, Possible };

} // namespace stet
