#pragma once

#include <cstddef>

namespace stet {

// Limits in bytes. A larger file or a longer line is left out and listed as such, and a longer word is not judged.
constexpr std::size_t maxFileSize = std::size_t(32) << 20;
constexpr std::size_t maxLineLength = 20'000;
constexpr std::size_t maxWordLength = 40;

} // namespace stet
