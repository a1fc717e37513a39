#include "engine/spelling/ownwords.h"

#include "engine/base/parallel.h"

namespace stet {

OwnWords::OwnWords(const Lexicon &lexicon, const WordTable &words)
{
    constexpr std::uint32_t fewestUses = 10;
    constexpr std::size_t shortest = 6;
    std::vector<std::vector<Word>> byBlock(WordTable::blockCount);
    parallelFor(byBlock.size(), {}, [&](std::size_t block, unsigned) {
        for (const StoredWord &stored : words.wordsIn(block)) {
            if (stored.uses < fewestUses || stored.fileCount < 2
                || (stored.isUnknown() && stored.text().size() < shortest))
                continue;
            const LexiconEntry &entry = lexicon.find(stored.key);
            if (entry.has(LexiconEntry::Candidate) || entry.corrections != 0)
                continue;
            const std::string_view text = stored.isUnknown() ? stored.text() : lexicon.textOf(entry);
            if (text.size() >= shortest)
                byBlock[block].push_back({text, stored.rounded().uses});
        }
    });
    for (const Word &word : byBlock | std::views::join) {
        forEachDeletion(word.text, 1, [&](WordKey key) { m_index.push_back({key, std::uint32_t(m_words.size())}); });
        m_words.push_back(word);
    }
    m_filter = KeySet(m_index.size() * 16);
    m_chainHeads.resize(std::bit_ceil(m_index.size() + 1));
    for (std::uint32_t index = 0; index < m_index.size(); ++index) {
        IndexEntry &entry = m_index[index];
        m_filter.add(entry.deletion);
        std::uint32_t &head = m_chainHeads[slotOf(entry.deletion, m_chainHeads.size())];
        entry.next = head;
        head = index + 1;
    }
}

void OwnWords::addTo(InputDigests &digests) const
{
    for (const IndexEntry &entry : m_index)
        digests.add(entry.deletion, mixBits(keyOf(m_words[entry.word].text), m_words[entry.word].uses));
}

} // namespace stet
