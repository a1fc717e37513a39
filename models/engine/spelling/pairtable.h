#pragma once

#include "engine/base/bytes.h"
#include "engine/base/inputs.h"

#include <span>

namespace stet {

/// The pairs of words that follow each other, in sentences and in names. Pairs are told apart by 27 bits, so it now
/// and then holds one that was not added. It counts them, so that a file's can be taken out again.
class PairTable {
public:
    static constexpr std::size_t blockCount = 2048;

    /// A block's index above 16 bits for the place in it.
    using Slot = std::uint32_t;
    static constexpr Slot slotOfPair(WordKey pair) { return Slot(pair >> slotShift); }

    /// Pairs that wait to be added or taken out.
    struct Log {
        void add(Slot slot) { blocks[slot >> 16].push_back(std::uint16_t(slot)); }

        std::vector<std::vector<std::uint16_t>> blocks{blockCount};
    };

    bool contains(WordKey pair) const;
    void addTo(InputDigests &digests, std::size_t block) const;

    /// Empties this block of each log. Threads may change different blocks at once.
    void change(std::size_t block, std::span<Log *const> added, std::span<Log *const> removed);

    /// Each holds its number of pairs, their places in rising order, and then their packed counts.
    std::vector<Bytes> blocks{blockCount};

private:
    static constexpr unsigned slotShift = 37;
};

} // namespace stet
