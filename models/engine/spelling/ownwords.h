#pragma once

#include "engine/spelling/keyset.h"
#include "engine/spelling/wordtable.h"

namespace stet {

/// The repository's frequent words that the lexicon does not offer, as corrections of words one slip away.
class OwnWords {
public:
    struct Word {
        std::string_view text;
        std::uint32_t uses = 0;
    };

    OwnWords(const Lexicon &lexicon, const WordTable &words);

    /// Visits the keys under which the words near this text are filed.
    static void forEachKeyNear(std::string_view text, auto visit)
    {
        forEachDeletion(text, text.size() >= 5 ? 1 : 0, visit);
    }

    /// May visit a word twice.
    void forEachNear(std::string_view text, auto visit) const
    {
        forEachKeyNear(text, [&](WordKey key) {
            if (!m_filter.contains(key))
                return;
            for (const Filed &filed : std::ranges::equal_range(m_filed, key, {}, &Filed::first))
                visit(m_words[filed.second]);
        });
    }

    void addTo(TopicDigests &digests) const;

private:
    using Filed = std::pair<WordKey, std::uint32_t>;

    std::vector<Word> m_words;
    /// The key of each deletion with its word's index, in rising order.
    std::vector<Filed> m_filed;
    KeySet m_filter;
};

} // namespace stet
