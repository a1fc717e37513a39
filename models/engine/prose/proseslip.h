#pragma once

#include "engine/prose/confusions.h"
#include "engine/prose/sentenceweights.h"
#include "engine/spelling/confidence.h"

#include <optional>

namespace stet {

/// What the tagger made of one edit, and what stands around it.
struct Tag {
    Confusion confusion = Confusion::Typing;
    /// The logarithms of the chances that the sentence gives either wording, and minus that of the slip.
    float typedFit = 0, meantFit = 0, cost = 0;
    /// The gate's log odds of such a slip, and the share of the sentence's tokens at which it has some doubt.
    float doubt = 0, doubtedShare = 0;
    /// The neighbours, and the first and the last word of either wording. Zero where there is no word.
    WordKey before = 0, after = 0;
    std::array<WordKey, 2> typed{}, meant{};
    Range sentence;
    std::uint16_t tokensBefore = 0, tokensAfter = 0;
    /// How many words stand between it and the nearest name, number or symbol on each side, up to three.
    std::uint8_t wordsBefore = 0, wordsAfter = 0;
    bool beginsWithCapital = false, endsWithStop = false;
    bool addsLetters = false;
    /// The word before it calls for the meant one.
    bool isGoverned = false;
    /// The typed word is an everyday one that programmers seldom use, and it fits tolerably or has another such beside
    /// it.
    bool isOffTopic = false;
    /// Only a thorough sweep weighs its place.
    bool isFarther = false;

    float gain() const { return meantFit - typedFit - cost; }
};

/// A mistake that only the text around it gives away.
struct ProseSlip {
    enum Kind : std::uint8_t {
        Doubled,
        Article,
        Contraction,
        /// The tagger prefers another word, or none, or one more.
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
    /// Of one that the tagger has weighed, settled only in its repository.
    Confidence confidence = Confidence::Possible;
    /// The log odds of the first correction, less the cost of the slip; of a tag, once calibrated.
    float gain = 0;
    /// Of a choice between real words, which their sentence alone decides.
    std::optional<Tag> tag;

    QString reason() const;
};

/// A word of a sentence that the model lacks. It is weighed only if the repository hardly uses it.
struct RareWord {
    Range range;
    std::string typed;
    /// The plain words that one space parts from it, if there are any.
    std::string before, after;
    /// Its encoded sentence, and its index there.
    std::vector<WordId> sentence;
    std::uint16_t index = 0;
    /// Of an English word, with all that does not depend on the correction.
    std::optional<Tag> tag;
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
