#pragma once

#include "engine/prose/confusions.h"
#include "engine/prose/sentenceweights.h"
#include "engine/spelling/confidence.h"

namespace stet {

/// A mistake that only the text around it gives away.
struct ProseSlip {
    enum Kind : std::uint8_t {
        Doubled,
        Article,
        Comparison,
        Contraction,
        /// The sentence model prefers another word, or none, or one more.
        Choice,
        Spacing,
        /// No word at all, but too short or too near to jargon to be judged without its sentence.
        Misspelling,
        /// Misspelled, and cut in two by the mark of a menu item's key.
        Mnemonic,
        StaleName,
        /// In backticks, and one slip from a name that the code seems to have.
        UndefinedName,
        /// In the code, beside a comment that has it right.
        MisspelledName,
    };

    Kind kind = Doubled;
    /// On one line.
    Range range;
    std::string typed;
    /// Best first. Each replaces the whole range.
    std::vector<std::string> corrections;
    /// Of a choice, the most that it can get until it has been weighed.
    Confidence confidence = Confidence::Possible;
    /// Of a choice.
    Confusion confusion = Confusion::Typing;
    /// The model's log odds for the first correction, less the cost of the slip.
    float gain = 0;

    QString reason() const;
};

/// A word of a sentence that the model lacks. It is weighed only if the repository hardly uses it.
struct RareWord {
    Range range;
    std::string typed;
    /// The plain words that one space parts from it, if there are any.
    std::string before, after;
    Surroundings around{};
};

/// A name of several words that stands in backticks.
struct QuotedName {
    Range range;
    std::string text;
};

/// What one file's text suggests, before anything is known of the repository. Plain data.
struct ProseNotes {
    std::vector<ProseSlip> slips;
    std::vector<RareWord> rareWords;
    std::vector<QuotedName> quotedNames;

    bool isEmpty() const { return slips.empty() && rareWords.empty() && quotedNames.empty(); }
};

} // namespace stet
