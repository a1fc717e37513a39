#include "engine/spelling/ownwords.h"

#include "engine/base/parallel.h"

namespace stet {

OwnWords::OwnWords(const Lexicon &lexicon, const WordTable &words)
{
    std::vector<std::vector<Word>> byBlock(WordTable::blockCount);
    parallelFor(byBlock.size(), {}, [&](std::size_t block, unsigned) {
        for (const StoredWord &stored : words.wordsIn(block)) {
            if (stored.uses < 10 || stored.fileCount < 2 || (stored.isUnknown() && stored.text().size() < 6))
                continue;
            const LexiconEntry &entry = lexicon.find(stored.key);
            if (entry.has(LexiconEntry::Candidate) || entry.corrections != 0)
                continue;
            if (const std::string_view text = stored.isUnknown() ? stored.text() : lexicon.textOf(entry);
                text.size() >= 6)
                byBlock[block].push_back({text, stored.rounded().uses});
        }
    });
    for (const Word &word : byBlock | std::views::join) {
        forEachDeletion(word.text, 1, [&](WordKey key) { m_filed.push_back({key, std::uint32_t(m_words.size())}); });
        m_words.push_back(word);
    }
    m_filter = KeySet(m_filed.size() * 16);
    m_lastFiled.resize(std::bit_ceil(m_filed.size() + 1));
    for (std::uint32_t index = 0; index < m_filed.size(); ++index) {
        Filed &filed = m_filed[index];
        m_filter.add(filed.deletion);
        filed.previous = std::exchange(m_lastFiled[slotOf(filed.deletion, m_lastFiled.size())], index + 1);
    }
}

void OwnWords::addTo(InputDigests &digests) const
{
    for (const Filed &filed : m_filed)
        digests.add(filed.deletion, mixBits(keyOf(m_words[filed.word].text), m_words[filed.word].uses));
}

} // namespace stet
