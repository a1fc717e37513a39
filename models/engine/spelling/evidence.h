#pragma once

#include "engine/spelling/slip.h"
#include "engine/spelling/vocabulary.h"

namespace stet {

/// What the model weighs. resources/vocabulary/model.txt refers to these by number, so it has to
/// be regenerated after any change here.
enum class Feature : std::uint8_t {
    // The word itself.
    Length,
    Uses,
    Files,
    ShareInCode,
    Projects,
    Level,
    IsName,
    RepositorySize,
    MeanSurprise,
    WorstSurprise,
    VowelShare,
    CompoundRarerPart,
    CompoundShorterPart,
    CompoundSeenApart,
    WithoutFirstLetter,
    WithoutLastLetter,
    AffixedStem,
    OtherFormsUses,
    // Its places.
    ShareNotWords,
    ShareInSentences,
    ShareWholeTokens,
    ShareMayBeName,
    ShareCapitalised,
    ShareUpper,
    ShareWithNeighbours,
    // The slip.
    SlipKind,
    SlipCount,
    SlipCost,
    SamePrefix,
    SameSuffix,
    LengthChange,
    TypedLetter,
    MeantLetter,
    SameLetters,
    SurpriseGain,
    // The correction.
    MeantUses,
    UsesRatio,
    MeantFrequency,
    MeantSentenceFrequency,
    MeantLevel,
    MeantInSameFile,
    PairBeforeHere,
    PairAfterHere,
    BothPairsHere,
    PairBeforeInCorpus,
    PairAfterInCorpus,
    Prior,
    LeadOverOthers,
    Rivals,
    Count,
};

/// A possible correction, and the evidence for it.
struct Candidate {
    /// In lower case, unless a list gives it capitals.
    std::string_view text;
    Slip slip;
    std::uint32_t uses = 0;
    bool isListed = false;
    std::array<float, std::size_t(Feature::Count)> features{};

    float &operator[](Feature feature) { return features[std::size_t(feature)]; }
    float operator[](Feature feature) const { return features[std::size_t(feature)]; }
};

/// Finds corrections for a word among the lexicon's and the repository's, and gathers the evidence.
class EvidenceGatherer {
public:
    /// A word in this many files is meant, unless a list says otherwise.
    static constexpr std::uint32_t tooWidespread = 40;

    EvidenceGatherer(const Lexicon &lexicon, const Vocabulary &vocabulary);

    /// Whether an unlisted word could be a typo at all. Most are ruled out here, cheaply.
    static bool isWorthWeighing(const WordCount &word);

    /// The likeliest few by a rough score, best first, and with them any that are given.
    std::vector<Candidate> candidatesFor(const WordCount &word, const std::vector<std::string_view> &listed) const;

    /// Weighs the candidates by one place alone.
    void refit(std::vector<Candidate> &candidates, const Usage &usage) const;

private:
    std::vector<std::string_view> nearWords(const WordCount &word) const;
    void describeWord(const WordCount &word, Candidate &shared) const;
    void describeParts(std::string_view text, Candidate &shared) const;
    void describeFit(std::span<const Usage> usages, Candidate &candidate) const;
    float familiarity(std::string_view word) const;
    float meanSurprise(std::string_view word) const;

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    /// The repository's own frequent words, in the order of their deletions' keys.
    std::vector<std::pair<WordKey, const WordCount *>> m_ownWords;
    KeySet m_ownWordsFilter;
};

} // namespace stet
