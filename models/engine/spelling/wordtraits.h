#pragma once

#include "engine/spelling/evidence.h"

#include <cmath>

namespace stet {

/// A count on the logarithmic scale that the features use.
inline float logOfCount(std::uint64_t count) { return std::log2(1 + float(count)); }

/// The mean of a measure over the places where the word is meant as an English word.
float meanOverUsages(std::span<const Usage> usages, auto measure)
{
    float sum = 0;
    float count = 0;
    for (const Usage &usage : usages) {
        sum += usage.isEnglishWord() ? float(measure(usage)) : 0;
        count += float(usage.isEnglishWord());
    }
    return sum / std::max(count, 1.0F);
}

/// Measures the word model's features that depend only on the typed word, and not on its correction.
class WordTraits {
public:
    WordTraits(const Lexicon &lexicon, const Vocabulary &vocabulary) : m_lexicon(lexicon), m_vocabulary(vocabulary) {}

    /// Returns a candidate that has only those features set. They are the ones that come before `SlipKind`.
    Candidate of(const WordStatistics &word) const;
    /// How unlike English the word's letters are, in bits for each letter.
    float meanSurprise(std::string_view word) const;

private:
    void describeAsCompound(std::string_view text, Candidate &shared) const;
    void describeAsDerived(std::string_view text, Candidate &shared) const;
    /// How common a word is in the corpus or in the repository, as the binary logarithm of a count.
    float familiarity(std::string_view word) const;

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
};

} // namespace stet
