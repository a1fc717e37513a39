#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/spelling/lexicon.h"

#include <map>
#include <random>

namespace stet {

/// Plants slips in a project's text. codespell's list holds mostly the typos of common words, so
/// a model taught by it alone would doubt all others.
class TypoPlanter {
public:
    explicit TypoPlanter(const Lexicon &lexicon) : m_lexicon(lexicon) {}

    std::string withTypos(const SourceText &source);

    /// The word that a planted typo was, in lower case; empty for any other word.
    std::string originalOf(const std::string &typo) const;

private:
    std::size_t below(std::size_t bound) { return m_random() % bound; }
    std::string withSlip(std::string word);

    const Lexicon &m_lexicon;
    std::mt19937 m_random;
    std::map<std::string, std::string> m_originals;
    std::map<WordKey, std::size_t> m_timesChosen;
};

} // namespace stet
