#pragma once

#include <cstdint>

namespace stet {

/// Hashes two numbers into one. Users' stores hold values that were made with it, so it must not change.
constexpr std::uint64_t mixBits(std::uint64_t a, std::uint64_t b)
{
    __extension__ using Wide = unsigned __int128;
    const Wide product = Wide(a ^ 0x9e3779b97f4a7c15) * (b ^ 0xd6e8feb86659fd93);
    return std::uint64_t(product) ^ std::uint64_t(product >> 64);
}

} // namespace stet
