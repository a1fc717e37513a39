#pragma once

#include "engine/spelling/verdict.h"

namespace stet {

/// Decides whether a word is a typo, and of which word. A scan asks once for each distinct unknown word.
class Judge {
public:
    Judge(const Lexicon &lexicon, const Vocabulary &vocabulary)
        : m_lexicon(lexicon)
        , m_vocabulary(vocabulary)
        , m_evidence(lexicon, vocabulary)
    {
    }

    /// Returns nothing if the word is not worth showing in any place. The word needs its entry and its usages.
    std::optional<Verdict> judge(const WordStatistics &word) const;

private:
    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    EvidenceGatherer m_evidence;
};

} // namespace stet
