#pragma once

#include "engine/base/bytes.h"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

// Which words a verdict looks up shows only while it is made, as a compiler learns of headers only while it compiles.
// So such a result lists these inputs, and is kept with the digest that they had.
namespace stet {

/// The inputs that one computation has read, each known by the highest bits of an evenly spread key.
class Dependencies {
public:
    using Id = std::uint32_t;
    static constexpr unsigned idBits = 20;
    static constexpr Id idOf(std::uint64_t key) { return Id(key >> (64 - idBits)); }

    void add(std::uint64_t key) { m_ids.push_back(idOf(key)); }

    /// In rising order, each once.
    const std::vector<Id> &ids()
    {
        std::ranges::sort(m_ids);
        m_ids.erase(std::ranges::unique(m_ids).begin(), m_ids.end());
        return m_ids;
    }

private:
    std::vector<Id> m_ids;
};

/// The present digest of each such input. Where there are few inputs, neighbouring ids share one.
class InputDigests {
public:
    /// Threads may add at once if their keys differ in so many of the highest bits.
    static constexpr unsigned fewestBits = 11;

    explicit InputDigests(std::size_t inputCount)
        : m_digests(std::clamp<std::size_t>(std::bit_ceil(inputCount), 1U << fewestBits, 1U << Dependencies::idBits))
        , m_shift(Dependencies::idBits - unsigned(std::countr_zero(m_digests.size())))
    {
    }

    /// In any order.
    void add(std::uint64_t key, std::uint64_t value)
    {
        m_digests[Dependencies::idOf(key) >> m_shift] += std::uint32_t(mixBits(key, value) >> 16);
    }

    /// The digest of several inputs is the sum of theirs.
    Digest of(Dependencies::Id id) const { return mixBits(id, m_digests.at(id >> m_shift)); }

private:
    std::vector<std::uint32_t> m_digests;
    unsigned m_shift;
};

} // namespace stet
