#pragma once

#include "engine/languages/sourcetext.h"

#include <span>

namespace stet {

/// The words of a stretch of text, tallied in tables that fit the processor's cache. Words repeat, so
/// the repository's large table is then visited several times less often.
class WordBatch {
public:
    /// In bytes of text, and up to the end of a word.
    static constexpr std::size_t size = 16 << 10;

    struct Word {
        WordKey key = 0;
        std::uint32_t begin = 0;
        std::uint8_t size = 0;
        Region region = Region::Code;
        /// The index of the word that speaks for it: an earlier one with its key, or else itself.
        std::uint16_t first = 0;
        // For the words that it speaks for.
        std::uint16_t uses = 0;
        std::uint16_t usesInCode = 0;

        std::size_t end() const { return std::size_t(begin) + size; }
        Range range() const { return {begin, end()}; }
    };

    /// Takes the words of one batch from the start of the stretch, and returns the rest of it.
    Range read(const SourceText &source, Range stretch);

    std::span<const Word> words() const { return std::span(m_words).first(m_wordCount); }
    /// The indexes of the words that speak for themselves, rising. Now and then two have one key.
    std::span<const std::uint16_t> firsts() const { return std::span(m_firsts).first(m_firstCount); }

private:
    void split(const SourceText &source, Range stretch);
    void tally();

    std::vector<Word> m_words;
    std::vector<std::uint16_t> m_firsts;
    std::size_t m_wordCount = 0;
    std::size_t m_firstCount = 0;
    /// By key, the index of the word that last came to the slot, in this batch or an earlier one.
    std::array<std::uint16_t, 8192> m_slots{};
};

} // namespace stet
