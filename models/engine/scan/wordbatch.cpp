#include "engine/scan/wordbatch.h"

#include "engine/base/limits.h"
#include "engine/text/keyat.h"

namespace stet {

Range WordBatch::read(const SourceText &source, Range stretch)
{
    static_assert(size + maxLineLength <= UINT16_MAX, "A slot holds the index of any word of a batch.");
    const std::size_t end = skipForward(source.text, std::min(stretch.end, stretch.begin + size), isLetter);
    split(source, {stretch.begin, end});
    tally();
    return {end, std::max(end, stretch.end)};
}

void WordBatch::split(const SourceText &source, Range stretch)
{
    if (m_words.size() <= stretch.size()) {
        m_words.resize(stretch.size() + 1);
        m_firsts.resize(m_words.size());
    }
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

void WordBatch::tally()
{
    // Whether a word is new cannot be predicted, so nothing here branches on it.
    const std::span<Word> words = std::span(m_words).first(m_wordCount);
    std::uint16_t *nextFirst = m_firsts.data();
    for (std::size_t i = 0; i < words.size(); ++i) {
        Word &word = words[i];
        std::uint16_t &slot = m_slots[slotOf(word.key, m_slots.size())];
        const std::size_t earlier = std::min<std::size_t>(slot, i);
        const std::size_t distance = (i - earlier) & -std::size_t(words[earlier].key == word.key);
        slot = word.first = std::uint16_t(i - distance);
        Word &first = words[i - distance];
        ++first.uses;
        first.usesInCode += std::uint16_t(word.region == Region::Code);
        *nextFirst = std::uint16_t(i);
        nextFirst += std::ptrdiff_t(distance == 0);
    }
    m_firstCount = std::size_t(nextFirst - m_firsts.data());
}

} // namespace stet
