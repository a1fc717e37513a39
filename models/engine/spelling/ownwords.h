#pragma once

#include "engine/base/inputs.h"
#include "engine/spelling/keyset.h"
#include "engine/spelling/wordtable.h"

namespace stet {

/// The repository's frequent words that the lexicon would not offer as corrections, such as the project's name. They
/// are indexed by their deletions (see `forEachDeletion`), so that a typo of one of them can be corrected too.
class OwnWords {
public:
    struct Word {
        std::string_view text;
        std::uint32_t uses = 0;
    };

    OwnWords(const Lexicon &lexicon, const WordTable &words);

    /// Visits the words that have this key, either as they are or with one letter deleted.
    void forEachWith(WordKey deletion, auto visit) const
    {
        if (!m_filter.contains(deletion))
            return;
        std::uint32_t link = m_chainHeads[slotOf(deletion, m_chainHeads.size())];
        while (link != 0) {
            const IndexEntry &entry = m_index[link - 1];
            if (entry.deletion == deletion)
                visit(m_words[entry.word]);
            link = entry.next;
        }
    }

    /// Adds each entry to the digests by which the cache tells whether a stored result still holds.
    void addTo(InputDigests &digests) const;

private:
    /// An entry of a hash table with chaining. A link is an index into `m_index` plus one, and zero ends a chain.
    struct IndexEntry {
        WordKey deletion = 0;
        std::uint32_t word = 0;
        std::uint32_t next = 0;
    };

    std::vector<Word> m_words;
    std::vector<IndexEntry> m_index;
    /// For each slot, the link to its first entry.
    std::vector<std::uint32_t> m_chainHeads;
    /// This rules out most keys before the table is read.
    KeySet m_filter;
};

} // namespace stet
