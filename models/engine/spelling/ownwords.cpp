#include "engine/spelling/ownwords.h"

namespace stet {

OwnWords::OwnWords(const Lexicon &lexicon, const WordTable &words)
{
    for (std::size_t block = 0; block < WordTable::blockCount; ++block) {
        for (const StoredWord &stored : words.wordsIn(block)) {
            if (stored.uses < 10 || stored.fileCount < 2)
                continue;
            const WordCount word = stored.withoutUsages(lexicon);
            const std::string_view text = word.stranger ? stored.text() : lexicon.textOf(*word.entry);
            if (text.size() < 6 || word.entry->has(LexiconEntry::Candidate) || word.entry->corrections != 0)
                continue;
            forEachDeletion(text, 1, [&](WordKey key) { m_filed.emplace_back(key, std::uint32_t(m_words.size())); });
            m_words.push_back({text, word.uses});
        }
    }
    std::ranges::sort(m_filed);
    m_filter = KeySet(m_filed.size() * 16);
    for (const auto &[key, word] : m_filed)
        m_filter.add(key);
}

void OwnWords::addTo(TopicDigests &digests) const
{
    for (const auto &[key, word] : m_filed)
        digests.add(key, mixBits(keyOf(m_words[word].text), m_words[word].uses));
}

} // namespace stet
