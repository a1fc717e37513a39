#pragma once

#include "engine/base/inputs.h"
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

    /// Visits those that have this key, as they are or with one letter deleted.
    void forEachWith(WordKey deletion, auto visit) const
    {
        if (!m_filter.contains(deletion))
            return;
        for (std::uint32_t link = m_lastFiled[slotOf(deletion, m_lastFiled.size())]; link != 0;) {
            const Filed &filed = m_filed[link - 1];
            if (filed.deletion == deletion)
                visit(m_words[filed.word]);
            link = filed.previous;
        }
    }

    void addTo(InputDigests &digests) const;

private:
    struct Filed {
        WordKey deletion = 0;
        std::uint32_t word = 0;
        /// One more than the index of the one before it in the same slot, or zero.
        std::uint32_t previous = 0;
    };

    std::vector<Word> m_words;
    std::vector<Filed> m_filed;
    /// By slot, as `previous`.
    std::vector<std::uint32_t> m_lastFiled;
    KeySet m_filter;
};

} // namespace stet
