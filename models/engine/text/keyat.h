#pragma once

#include "engine/text/words.h"

// Hashes of words and tokens for the innermost loops. They load eight bytes at once and mask the surplus, since a
// branch on a word's length cannot be predicted.
namespace stet {

/// Gives the same as `keyOf(word.in(text))`, but faster for a word of up to eight letters. It computes what keyOf does
/// for four to eight letters and for one to three, and selects one of the two with a mask.
inline WordKey keyAt(std::string_view text, Range word)
{
    const std::size_t size = word.size();
    if (size - 1 >= 8 || word.begin + 8 > text.size() || std::endian::native != std::endian::little)
        return keyOf({text.data() + word.begin, size});
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text.data() + word.begin, 8);
    const auto byte = [&](std::size_t i) { return bytes >> (8 * i) & 0xff; };
    const std::uint64_t ofHalves = bytes << 32 | std::uint32_t(bytes >> (8 * (size - 4) & 63));
    const std::uint64_t ofBytes = byte(0) << 16 | byte(size / 2) << 8 | byte(size - 1);
    const std::uint64_t hasHalves = -std::uint64_t(size >= 4);
    return mixBits((ofHalves & hasHalves) | (ofBytes & ~hasHalves) | 0x2020202020202020, size * 0xa0761d6478bd642f) | 1;
}

/// A case-sensitive hash of only a token's size and its first and last eight bytes. Long tokens may share one, so it
/// serves as a filter.
inline WordKey roughKeyAt(std::string_view text, Range token)
{
    const std::size_t size = token.size();
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
    if (token.begin + 8 <= text.size()) [[likely]] {
        std::memcpy(&head, text.data() + token.begin, 8);
        std::memcpy(&tail, text.data() + token.begin + std::max<std::size_t>(size, 8) - 8, 8);
    } else {
        std::memcpy(&head, text.data() + token.begin, size);
        tail = head;
    }
    const std::size_t beyond = (64 - 8 * std::min<std::size_t>(size, 8)) & 63;
    return mixBits(head << beyond, (tail << beyond) + size);
}

} // namespace stet
