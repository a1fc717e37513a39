#pragma once

#include "engine/spelling/features.h"
#include "engine/spelling/slip.h"
#include "engine/spelling/vocabulary.h"

namespace stet {

/// A possible correction, and the evidence for it.
struct Candidate {
    /// In lower case, unless a list gives it capitals.
    std::string_view text;
    Slip slip;
    std::uint32_t uses = 0;
    bool isListed = false;
    std::array<float, featureNames.size()> features{};

    float &operator[](Feature feature) { return features[std::size_t(feature)]; }
    float operator[](Feature feature) const { return features[std::size_t(feature)]; }
};

/// Finds corrections for a word among the lexicon's and the repository's, and gathers the evidence.
class EvidenceGatherer {
public:
    /// A word in this many files is meant, unless a list says otherwise.
    static constexpr std::uint32_t tooWidespread = 40;

    EvidenceGatherer(const Lexicon &lexicon, const Vocabulary &vocabulary)
        : m_lexicon(lexicon)
        , m_vocabulary(vocabulary)
    {
    }

    /// Whether an unlisted word could be a typo at all. Most are ruled out here, cheaply.
    static bool isWorthWeighing(const WordCount &word);

    /// The likeliest few by a rough score, best first, and with them any that are given.
    std::vector<Candidate> candidatesFor(const WordCount &word, const std::vector<std::string_view> &listed) const;

private:
    std::vector<std::string_view> nearWords(const WordCount &word) const;
    void describeFit(std::span<const Usage> usages, Candidate &candidate) const;

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
};

} // namespace stet
