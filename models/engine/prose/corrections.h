#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/spelling/verdict.h"

namespace stet {

/// The corrections of a misspelled word in one place.
struct Corrections {
    /// The best comes first.
    std::vector<std::string> words;
    /// The fit and the reason describe the best correction.
    CorrectionFit fit;
    QString reason;
};

/// Ranks the corrections of a misspelled word for one place. The verdict ranks them once for the whole repository, but
/// the same typo can stand for another word, or another tense, in another sentence.
class CorrectionChooser {
public:
    CorrectionChooser(std::string_view typed, const Usage &usage, const Verdict &verdict, const Lexicon &lexicon,
                      const Vocabulary &vocabulary);

    /// For a word in an identifier. A name needs the same correction everywhere, so only the name's other words count.
    Corrections inName() const;
    /// For a word in a comment, a string or a document. The sentence chooses among the verdict's corrections, their
    /// inflections, and all other words that are as few edits away.
    Corrections inText(const SourceText &source, Range word) const;

private:
    /// One word that may have been meant.
    struct Suggestion {
        std::string text;
        /// In log odds. Only the difference between two scores has a meaning.
        float score = 0;
        /// Whether codespell's lists give it as a correction.
        bool isListed = false;
        /// Whether it is offered only because it is an inflection of another suggestion.
        bool isOtherForm = false;
        /// Whether it makes a known word with the prefix before the hyphen, as "optimal" does after "sub-".
        bool completesCompound = false;
        /// How often the repository uses it. Only `inText` looks this up.
        std::uint32_t uses = 0;
        CorrectionFit fit;
    };

    /// All suggestions, scored without regard to the text around the word.
    std::vector<Suggestion> suggestionsBySpelling() const;
    /// Raises the score if the repository has the suggestion beside the same neighbours elsewhere.
    void weighNeighbours(Suggestion &suggestion) const;
    /// Whether a list, the sentence or the topic speaks for `other`. If so, the best suggestion is not certain, however
    /// far ahead its score is.
    bool isSupported(const Suggestion &other, const Suggestion &best) const;
    /// Keeps the suggestions that are worth offering, and works out how certain the best one is.
    Corrections bestOf(std::vector<Suggestion> suggestions) const;

    std::string m_typed;
    const Usage &m_usage;
    const Verdict &m_verdict;
    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
};

} // namespace stet
