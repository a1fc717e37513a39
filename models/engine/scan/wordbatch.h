#pragma once

#include "engine/languages/sourcetext.h"

#include <span>

namespace stet {

/// Splits a piece of text into words and merges their repeats, in tables that fit into the processor's cache.
/// WordCounter then visits its large table only once for each distinct word of the batch.
///
/// A word's representative is its first occurrence in the batch, which carries the counts for all of them.
class WordBatch {
public:
    /// The bytes of text in a batch. It is extended to the end of a word.
    static constexpr std::size_t size = 16 << 10;

    struct Word {
        WordKey key = 0;
        std::uint32_t begin = 0;
        std::uint8_t size = 0;
        Region region = Region::Code;
        /// The index of its representative, which may be the word itself.
        std::uint16_t representative = 0;
        // These two are zero unless it is a representative.
        std::uint16_t uses = 0;
        std::uint16_t usesInCode = 0;

        std::size_t end() const { return std::size_t(begin) + size; }
        Range range() const { return {begin, end()}; }
    };

    /// Reads one batch from the start of the stretch, and returns the rest of the stretch.
    Range read(const SourceText &source, Range stretch);

    std::span<const Word> words() const { return std::span(m_words).first(m_wordCount); }
    /// The indexes of the representatives, in rising order. After a hash collision, one word may have several.
    std::span<const std::uint16_t> representatives() const
    {
        return std::span(m_representatives).first(m_representativeCount);
    }

private:
    void split(const SourceText &source, Range stretch);
    void mergeRepeats();

    std::vector<Word> m_words;
    std::vector<std::uint16_t> m_representatives;
    std::size_t m_wordCount = 0;
    std::size_t m_representativeCount = 0;
    /// A hash table without probing, from a word's key to the index of its representative. It is never cleared, so a
    /// slot counts only if the word at that index has the same key.
    std::array<std::uint16_t, 8192> m_slots{};
};

} // namespace stet
