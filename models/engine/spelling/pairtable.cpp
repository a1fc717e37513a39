#include "engine/spelling/pairtable.h"

#include "engine/base/packing.h"

namespace stet {

namespace {

/// Reads one of the table's blocks in place.
class PairBlock {
public:
    explicit PairBlock(const Bytes &bytes)
        : m_bytes(bytes.view())
        , m_size(m_bytes.size() < headSize ? 0 : elementAt<std::uint32_t>(m_bytes, 0))
        , m_counts(m_size == 0 ? "" : m_bytes.substr(headSize + 2 * m_size))
    {
    }

    std::size_t size() const { return m_size; }
    std::uint16_t placeAt(std::size_t index) const { return elementAt<std::uint16_t>(m_bytes.substr(headSize), index); }
    Unpacker counts() const { return Unpacker(m_counts); }

    bool has(std::uint16_t place) const
    {
        // This is an interpolation search. Places are spread evenly, so the first guess is close.
        std::size_t index = place * m_size >> 16;
        while (index > 0 && placeAt(index) > place)
            --index;
        while (index + 1 < m_size && placeAt(index) < place)
            ++index;
        return m_size > 0 && placeAt(index) == place;
    }

private:
    static constexpr std::size_t headSize = sizeof(std::uint32_t);

    std::string_view m_bytes;
    std::size_t m_size;
    std::string_view m_counts;
};

/// A block while it is being changed, with a count for every place. A bitmap marks the places in use, so that the
/// others are skipped quickly.
class PlaceCounts {
public:
    void add(std::uint16_t place, std::int32_t count)
    {
        m_counts[place] += count;
        m_marks[place / 64] |= std::uint64_t(1) << place % 64;
    }

    bool isAllZero() const
    {
        bool isZero = true;
        forEachMarked([&](std::size_t place) { isZero = isZero && m_counts[place] == 0; });
        return isZero;
    }

    /// Returns the positive counts as a packed block, and resets all counts to zero.
    std::string take()
    {
        std::vector<std::uint16_t> places;
        Packer counts;
        forEachMarked([&](std::size_t place) {
            const std::int32_t count = std::exchange(m_counts[place], 0);
            if (count > 0) {
                places.push_back(std::uint16_t(place));
                counts(count);
            }
        });
        m_marks = {};
        std::string block;
        if (places.empty())
            return block;
        block.reserve(sizeof(std::uint32_t) + 2 * places.size() + counts.bytes.size());
        appendElement(block, std::uint32_t(places.size()));
        block.append(reinterpret_cast<const char *>(places.data()), 2 * places.size()).append(counts.bytes);
        return block;
    }

private:
    void forEachMarked(auto visit) const
    {
        for (std::size_t group = 0; group < m_marks.size(); ++group) {
            for (std::uint64_t marks = m_marks[group]; marks != 0; marks &= marks - 1)
                visit(64 * group + unsigned(std::countr_zero(marks)));
        }
    }

    std::vector<std::int32_t> m_counts = std::vector<std::int32_t>(1U << 16);
    std::array<std::uint64_t, (1U << 16) / 64> m_marks{};
};

} // namespace

bool PairTable::contains(WordKey pair) const
{
    const Slot slot = slotOfPair(pair);
    return PairBlock(blocks[slot >> 16]).has(std::uint16_t(slot));
}

void PairTable::addTo(InputDigests &digests, std::size_t block) const
{
    const PairBlock pairs(blocks[block]);
    for (std::size_t i = 0; i < pairs.size(); ++i)
        digests.add(WordKey(block << 16 | pairs.placeAt(i)) << slotShift, 0);
}

void PairTable::change(std::size_t block, std::span<Log *const> added, std::span<Log *const> removed)
{
    const auto isEmpty = [block](const Log *log) { return log->blocks[block].empty(); };
    if (std::ranges::all_of(added, isEmpty) && std::ranges::all_of(removed, isEmpty))
        return;
    thread_local PlaceCounts perThread;
    PlaceCounts &counts = perThread;
    for (const auto &[logs, step] : {std::pair(added, 1), std::pair(removed, -1)}) {
        for (Log *log : logs) {
            for (const std::uint16_t place : log->blocks[block])
                counts.add(place, step);
            log->blocks[block].clear();
        }
    }
    // An edited file keeps most of its pairs, so the changes to a block often cancel out. `take` clears the marks.
    if (counts.isAllZero()) {
        counts.take();
        return;
    }
    const PairBlock old(blocks[block]);
    Unpacker oldCounts = old.counts();
    for (std::size_t i = 0; i < old.size(); ++i)
        counts.add(old.placeAt(i), oldCounts.next<std::int32_t>());
    blocks[block] = Bytes(counts.take());
}

} // namespace stet
