#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/spelling/lexicon.h"

#include <map>
#include <random>

namespace stet {

/// Puts artificial typos into a project's text, as training examples for the word model. codespell's list holds mostly
/// typos of common words, so a model trained on it alone would miss the typos of all others.
class TypoPlanter {
public:
    explicit TypoPlanter(const Lexicon &lexicon) : m_lexicon(lexicon) {}

    std::string withTypos(const SourceText &source);

    /// The word that a planted typo replaced, in lower case. It is empty for any other word.
    std::string originalOf(const std::string &typo) const;

private:
    std::size_t randomBelow(std::size_t bound) { return m_random() % bound; }
    std::string withSlip(std::string word);

    const Lexicon &m_lexicon;
    std::mt19937 m_random;
    std::map<std::string, std::string> m_originals;
    std::map<WordKey, std::size_t> m_timesChosen;
};

} // namespace stet
