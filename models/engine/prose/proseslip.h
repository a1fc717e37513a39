#pragma once

#include "engine/prose/confusions.h"
#include "engine/prose/sentenceweights.h"
#include "engine/spelling/confidence.h"

#include <optional>

namespace stet {

/// One edit that the tagger has scored, with the facts about its place that the calibration needs. "Typed" is the
/// wording as it stands, and "meant" is the wording after the edit.
struct Tag {
    Confusion confusion = Confusion::Typing;
    /// The language model's log probability of each wording in this sentence.
    float typedLogProbability = 0, meantLogProbability = 0;
    /// The edit cost, which is minus the log probability that someone makes this mistake.
    float cost = 0;
    /// The prefilter's log odds of such a mistake at this place.
    float prefilterOdds = 0;
    /// The share of the sentence's tokens that look at all suspicious to the prefilter.
    float suspiciousShare = 0;
    /// The neighbouring words. Here and below, a key is zero where there is no word.
    WordKey before = 0, after = 0;
    /// The first and the last word of each wording.
    std::array<WordKey, 2> typed{}, meant{};
    Range sentence;
    std::uint16_t tokensBefore = 0, tokensAfter = 0;
    /// How many tokens stand between the edit and the nearest name, number or symbol on each side, up to three.
    std::uint8_t wordsBefore = 0, wordsAfter = 0;
    /// These two describe the sentence.
    bool beginsWithCapital = false, endsWithStop = false;
    bool addsLetters = false;
    /// Whether the word before it requires the meant word, as "should" requires "contain".
    bool isRequiredByGrammar = false;
    /// Whether the typed word is an everyday word that programmers seldom use, and either fits tolerably or shares its
    /// sentence with another such word. The sentence is then probably not about software.
    bool isOffTopic = false;
    /// Whether it was found in the extra places that a thorough scan reads.
    bool isFromThoroughScan = false;

    /// The log odds of the edit against leaving the text alone, before calibration.
    float gain() const { return meantLogProbability - typedLogProbability - cost; }
};

/// A mistake that shows only in its context, with its corrections. It may become a finding.
struct ProseSlip {
    enum Kind : std::uint8_t {
        Doubled,
        Article,
        Contraction,
        /// The tagger would replace, delete or insert a word.
        Choice,
        Spacing,
        /// Not a word, but too short or too much like jargon to be judged without its sentence.
        Misspelling,
        /// A misspelled word that the mark of a keyboard mnemonic cuts in two.
        Mnemonic,
        /// A name in a doc comment that the declaration beside it spells differently.
        StaleName,
        /// A name in a comment or a document that the code seems to lack, though it has a very similar one.
        UndefinedName,
        /// A misspelled name in the code, beside a comment that spells it correctly.
        MisspelledName,
    };

    Kind kind = Doubled;
    /// It never spans lines.
    Range range;
    std::string typed;
    /// The best comes first. Each replaces the whole range.
    std::vector<std::string> corrections;
    /// For a slip that the language model has scored, this is not valid until `rateSlips` sets it.
    Confidence confidence = Confidence::Possible;
    /// The log odds of the first correction against the typed text, less the edit cost. For a slip with a tag,
    /// `rateSlips` puts the calibrated log odds here.
    float gain = 0;
    /// Set for a choice between real words, which only their sentence can decide.
    std::optional<Tag> tag;

    /// A translated sentence that tells the user why this is reported.
    QString reason() const;
};

/// A word that the language model lacks, with enough of its sentence to score it later. That is done only if the
/// repository hardly uses the word.
struct RareWord {
    Range range;
    std::string typed;
    /// The plain words that are one space away from it, or empty strings.
    std::string before, after;
    /// The encoded sentence, in which the word stands at `index`.
    std::vector<WordId> sentence;
    std::uint16_t index = 0;
    /// Set if the word is English. It holds only the fields that do not depend on the correction.
    std::optional<Tag> tag;
};

/// A name of several words that stands in backticks.
struct QuotedName {
    Range range;
    std::string text;
};

/// What one file's text suggests, before anything is known of the repository. It is stored in the cache.
struct ProseNotes {
    std::vector<ProseSlip> slips;
    std::vector<RareWord> rareWords;
    std::vector<QuotedName> quotedNames;

    bool isEmpty() const { return slips.empty() && rareWords.empty() && quotedNames.empty(); }
};

} // namespace stet
