#pragma once

#include "engine/spelling/evidence.h"

#include <cmath>

namespace stet {

inline float bitsOf(std::uint64_t count) { return std::log2(1 + float(count)); }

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

/// Measures the features of a word that hold whatever its correction is.
class WordTraits {
public:
    WordTraits(const Lexicon &lexicon, const Vocabulary &vocabulary) : m_lexicon(lexicon), m_vocabulary(vocabulary) {}

    /// A candidate with those features alone, which all come before SlipKind.
    Candidate of(const WordCount &word) const;
    float meanSurprise(std::string_view word) const;

private:
    void describeAsCompound(std::string_view text, Candidate &shared) const;
    void describeAsDerived(std::string_view text, Candidate &shared) const;
    float familiarity(std::string_view word) const;

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
};

} // namespace stet
