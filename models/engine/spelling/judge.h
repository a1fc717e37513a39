#pragma once

#include "engine/spelling/verdict.h"

namespace stet {

/// Decides, once for each distinct word, whether it is a typo and of what.
class Judge {
public:
    Judge(const Lexicon &lexicon, const Vocabulary &vocabulary)
        : m_lexicon(lexicon)
        , m_vocabulary(vocabulary)
        , m_evidence(lexicon, vocabulary)
    {
    }

    std::optional<Verdict> judge(const WordCount &word) const;

private:
    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    EvidenceGatherer m_evidence;
};

} // namespace stet
