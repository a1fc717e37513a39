#pragma once

#include "engine/base/bytes.h"
#include "engine/base/hugepages.h"
#include "engine/text/words.h"

#include <span>

namespace stet {

/// A Bloom filter of word keys. It has every key that was added, and now and then claims one that was not.
class KeySet {
public:
    explicit KeySet(std::size_t bits = 64) : m_words(std::bit_ceil(std::max<std::size_t>(bits / 64, 1))) {}

    void add(WordKey key) { m_words[slotOf(key, m_words.size())] |= bitsOf(key); }
    bool contains(WordKey key) const { return (~m_words[slotOf(key, m_words.size())] & bitsOf(key)) == 0; }

private:
    static std::uint64_t bitsOf(WordKey key)
    {
        return std::uint64_t(1) << (key >> 58) | std::uint64_t(1) << (key >> 52 & 63);
    }

    HugeVector<std::uint64_t> m_words;
};

/// A Bloom filter of the words of one file, in a form that the cache can store. At one byte for each word, it also
/// claims about one in thirty of all other words. A key sets four bits in one group of 64.
struct WordFilter {
    static WordFilter of(std::span<const WordKey> keys) { return {Bytes(bytesOf(keys, 1))}; }

    /// Builds a filter of any size, which the static `contains` reads.
    static std::string bytesOf(std::span<const WordKey> keys, std::size_t bytesForEachKey)
    {
        constexpr std::size_t fewestGroups = 8;
        std::vector<std::uint64_t> groups(std::max(keys.size() * bytesForEachKey / 8 + 1, fewestGroups));
        for (const WordKey key : keys)
            groups[groupOf(key, groups.size())] |= bitsOf(key);
        return {reinterpret_cast<const char *>(groups.data()), 8 * groups.size()};
    }

    static bool contains(std::string_view groups, WordKey key)
    {
        return groups.size() >= 8
            && (~elementAt<std::uint64_t>(groups, groupOf(key, groups.size() / 8)) & bitsOf(key)) == 0;
    }

    bool contains(WordKey key) const { return contains(bytes.view(), key); }

    Bytes bytes;

private:
    static std::size_t groupOf(WordKey key, std::size_t groupCount) { return (key >> 32) * groupCount >> 32; }
    static std::uint64_t bitsOf(WordKey key)
    {
        const auto bit = [key](unsigned shift) { return std::uint64_t(1) << (key >> shift & 63); };
        return bit(2) | bit(8) | bit(14) | bit(20);
    }
};

} // namespace stet
