#pragma once

#include "engine/spelling/features.h"
#include "engine/spelling/slip.h"
#include "engine/spelling/vocabulary.h"

namespace stet {

/// A correction of several words, such as "a lot", meets its neighbours with its first word and its last.
inline WordKey keyOfFirstWord(std::string_view text) { return keyOf(text.substr(0, skipForward(text, 0, isLetter))); }
inline WordKey keyOfLastWord(std::string_view text)
{
    return keyOf(text.substr(skipBack(text, text.size(), isLetter)));
}

/// A possible correction of a word, with the features by which the word model scores it.
struct Candidate {
    /// In lower case, unless a list gives it capitals.
    std::string_view text;
    Slip slip;
    /// How often the repository uses it.
    std::uint32_t uses = 0;
    /// Whether codespell's lists give it as a correction of the word.
    bool isListed = false;
    std::array<float, featureNames.size()> features{};

    float &operator[](Feature feature) { return features[std::size_t(feature)]; }
    float operator[](Feature feature) const { return features[std::size_t(feature)]; }
};

/// Finds the candidate corrections of a word among the words of the lexicon and of the repository, and measures their
/// features. `Judge` uses it in a scan, and the trainer uses it to make the model's examples.
class EvidenceGatherer {
public:
    /// A word in this many files is taken to be intended, unless a list has it as a misspelling.
    static constexpr std::uint32_t tooWidespread = 40;

    EvidenceGatherer(const Lexicon &lexicon, const Vocabulary &vocabulary)
        : m_lexicon(lexicon)
        , m_vocabulary(vocabulary)
    {
    }

    /// Whether an unlisted word could be a typo at all. Most are ruled out here, cheaply.
    static bool isWorthWeighing(const WordStatistics &word);

    /// The few likeliest candidates by a rough score, best first. The `listed` corrections are always among them.
    std::vector<Candidate> candidatesFor(const WordStatistics &word, const std::vector<std::string_view> &listed) const;

private:
    std::vector<std::string_view> nearWords(const WordStatistics &word) const;
    void describeFit(std::span<const Usage> usages, Candidate &candidate) const;

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
};

} // namespace stet
