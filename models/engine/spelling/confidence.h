#pragma once

#include <cstdint>

namespace stet {

/// Is it a typo, and is the first suggestion right? Surest first.
enum class Confidence : std::uint8_t { Sure, Likely, Possible };

} // namespace stet
