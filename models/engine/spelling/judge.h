#pragma once

#include "engine/spelling/confidence.h"
#include "engine/spelling/evidence.h"
#include "engine/spelling/realwords.h"

#include <optional>

namespace stet {

/// What Stet holds against a word, wherever it stands.
struct Verdict {
    /// Best first.
    std::vector<std::string> corrections;
    /// The model's, that the word is a typo of the first correction.
    float probability = 0;
    std::size_t length = 0;
    /// On codespell's main list.
    bool isListed = false;
    /// No other correction comes close to the first.
    bool isClear = false;
    /// Used in code across many projects, so a name made of it is probably meant.
    bool isJargon = false;
    /// On one of the lists whose words are right in some fields.
    bool isRightElsewhere = false;
    bool isUsedInCode = false;
    bool isKnownName = false;
    /// The way the repository uses it suggests a term or a short form of its own.
    bool seemsDeliberate = false;
    QString reason;
    /// Kept if more than one is plausible, so that each place can choose.
    std::vector<Candidate> rivals;

    /// Nothing if the word is not worth showing in this place.
    std::optional<Confidence> confidenceAt(const Usage &usage, const Lexicon &lexicon) const;
    /// The most that any place can get.
    Confidence ceiling() const;
};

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
    /// The verdict with its corrections ranked for one place.
    Verdict judgeAt(const Verdict &verdict, const Usage &usage) const;
    Confidence confidenceOf(const RealWordSlip &slip, std::string_view typed) const;

private:
    /// Sets the corrections and the reason, and returns the first correction's probability.
    float rank(const std::vector<Candidate> &candidates, Verdict &verdict) const;

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    EvidenceGatherer m_evidence;
};

} // namespace stet
