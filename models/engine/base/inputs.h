#pragma once

#include "engine/base/bytes.h"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

// Dependency tracking for ResultCache. Which other words a verdict looks up shows only while it is computed, just as a
// compiler learns of headers only while it compiles. Such a result is therefore cached with a list of these inputs and
// with the digest that they had. It is used again only while they still have that digest.
namespace stet {

/// Lists the inputs that one computation has read. An input's id is the highest bits of its key, which has to be a
/// well-mixed hash.
class Dependencies {
public:
    using Id = std::uint32_t;
    static constexpr unsigned idBits = 20;
    static constexpr Id idOf(std::uint64_t key) { return Id(key >> (64 - idBits)); }

    void add(std::uint64_t key) { m_ids.push_back(idOf(key)); }

    /// Sorts the ids and removes duplicates.
    const std::vector<Id> &ids()
    {
        std::ranges::sort(m_ids);
        m_ids.erase(std::ranges::unique(m_ids).begin(), m_ids.end());
        return m_ids;
    }

private:
    std::vector<Id> m_ids;
};

/// The current digest of each input that Dependencies can list. If there are few inputs, the table is small and
/// neighbouring ids share a digest, which at worst has a result computed again.
class InputDigests {
public:
    /// The table has at least 2 to the power of this many entries. Threads may therefore call `add` at once if their
    /// keys differ within that many of the highest bits.
    static constexpr unsigned fewestBits = 11;

    explicit InputDigests(std::size_t inputCount)
        : m_digests(std::clamp<std::size_t>(std::bit_ceil(inputCount), 1U << fewestBits, 1U << Dependencies::idBits))
        , m_shift(Dependencies::idBits - unsigned(std::countr_zero(m_digests.size())))
    {
    }

    /// Adds a value to the digest of the input with this key. The order of the calls does not matter.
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
