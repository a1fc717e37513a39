#pragma once

#include "engine/base/bytes.h"
#include "engine/base/inputs.h"

#include <span>

namespace stet {

/// The pairs of words that stand side by side in the repository, in sentences and in names. Only 27 bits of a pair's
/// key are kept, so the table now and then claims a pair that was not added. Each pair has a count, so that the pairs
/// of a changed file can be subtracted again.
class PairTable {
public:
    static constexpr std::size_t blockCount = 2048;

    /// The bits that are kept of a key. The low 16 are its place within a block, and the rest are the block's index.
    using Slot = std::uint32_t;
    static constexpr Slot slotOfPair(WordKey pair) { return Slot(pair >> slotShift); }

    /// Pairs that wait to be added or taken out.
    struct Log {
        void add(Slot slot) { blocks[slot >> 16].push_back(std::uint16_t(slot)); }

        std::vector<std::vector<std::uint16_t>> blocks{blockCount};
    };

    bool contains(WordKey pair) const;
    /// Adds the block's pairs to the digests by which the cache tells whether a stored result still holds.
    void addTo(InputDigests &digests, std::size_t block) const;

    /// Applies the logs to one block, and empties that block of each log. Threads may change different blocks at once.
    void change(std::size_t block, std::span<Log *const> added, std::span<Log *const> removed);

    /// Each block holds its number of pairs, their places in rising order, and then their packed counts.
    std::vector<Bytes> blocks{blockCount};

private:
    static constexpr unsigned slotShift = 37;
};

} // namespace stet
