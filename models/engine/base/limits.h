#pragma once

#include <cstddef>

namespace stet {

// Past these, a file or line is skipped and listed, and a word is not judged. In bytes.
constexpr std::size_t maxFileSize = std::size_t(32) << 20;
constexpr std::size_t maxLineLength = 20'000;
constexpr std::size_t maxWordLength = 40;

} // namespace stet
