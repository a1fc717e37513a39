#include "engine/scan/wordbatch.h"

#include "engine/base/limits.h"
#include "engine/text/keyat.h"

namespace stet {

Range WordBatch::read(const SourceText &source, Range stretch)
{
    static_assert(size + maxLineLength <= UINT16_MAX, "A slot holds the index of any word of a batch.");
    const std::size_t end = skipForward(source.text, std::min(stretch.end, stretch.begin + size), isLetter);
    split(source, {stretch.begin, end});
    mergeRepeats();
    return {end, std::max(end, stretch.end)};
}

void WordBatch::split(const SourceText &source, Range stretch)
{
    if (m_words.size() <= stretch.size()) {
        m_words.resize(stretch.size() + 1);
        m_representatives.resize(m_words.size());
    }
    // Each word is written, and the next one overwrites it if it is too long. That spares a branch.
    Word *next = m_words.data();
    source.forEachWordIn(stretch, [&next](Range range, Region region) {
        *next = {.begin = std::uint32_t(range.begin), .size = std::uint8_t(range.size()), .region = region};
        next += std::ptrdiff_t(range.size() <= maxWordLength);
    });
    m_wordCount = std::size_t(next - m_words.data());
    const std::string_view text = source.text;
    for (Word &word : std::span(m_words).first(m_wordCount))
        word.key = keyAt(text, word.range());
}

void WordBatch::mergeRepeats()
{
    // Whether a word is a repeat cannot be predicted, so this loop uses masks and sums in place of branches.
    const std::span<Word> words = std::span(m_words).first(m_wordCount);
    std::uint16_t *nextRepresentative = m_representatives.data();
    for (std::size_t i = 0; i < words.size(); ++i) {
        Word &word = words[i];
        std::uint16_t &slot = m_slots[slotOf(word.key, m_slots.size())];
        const std::size_t earlier = std::min<std::size_t>(slot, i);
        // How far back the representative is, or zero if the slot holds another word.
        const std::size_t distance = (i - earlier) & -std::size_t(words[earlier].key == word.key);
        slot = word.representative = std::uint16_t(i - distance);
        Word &representative = words[i - distance];
        ++representative.uses;
        representative.usesInCode += std::uint16_t(word.region == Region::Code);
        *nextRepresentative = std::uint16_t(i);
        nextRepresentative += std::ptrdiff_t(distance == 0);
    }
    m_representativeCount = std::size_t(nextRepresentative - m_representatives.data());
}

} // namespace stet
