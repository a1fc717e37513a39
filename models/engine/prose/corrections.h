#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/spelling/verdict.h"

namespace stet {

/// What a misspelled word may stand for in one place.
struct Corrections {
    /// Best first.
    std::vector<std::string> words;
    /// These two are of the first.
    Fit fit;
    QString reason;
};

/// Chooses among the corrections of one word in one place.
class CorrectionChooser {
public:
    CorrectionChooser(std::string_view typed, const Usage &usage, const Verdict &verdict, const Lexicon &lexicon,
                      const Vocabulary &vocabulary);

    /// A name has to get the same correction everywhere, so only its own words have a say.
    Corrections inName() const;
    /// The sentence chooses among the verdict's corrections, their other forms, and all words that are as near.
    Corrections inText(const SourceText &source, Range word) const;

private:
    /// One word that may have been meant.
    struct Reading {
        std::string text;
        /// In natural logarithms of odds, of which only the differences between readings mean anything.
        float score = 0;
        bool isListed = false;
        /// It is no nearer to what was typed than another reading, of which it is a form.
        bool isOtherForm = false;
        /// It makes a known word with what stands before its hyphen.
        bool completesCompound = false;
        /// How often the repository has it; only looked up for a word in a text.
        std::uint32_t uses = 0;
        Fit fit;
    };

    std::vector<Reading> readingsByLetters() const;
    /// Adds what the repository says of the reading beside its neighbours.
    void weighNeighbours(Reading &reading) const;
    /// Whether a list, the sentence or what the text is about speaks for another reading. However far ahead the
    /// best is, it is then not certain.
    bool isSupported(const Reading &rival, const Reading &best) const;
    Corrections bestOf(std::vector<Reading> readings) const;

    std::string m_typed;
    const Usage &m_usage;
    const Verdict &m_verdict;
    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
};

} // namespace stet
