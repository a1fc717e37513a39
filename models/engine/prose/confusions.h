#pragma once

#include "engine/text/words.h"

#include <span>

// The error model for real words: which word gets written in place of which, and how often. A word's confusion set is
// the list of words that may have been meant by it. The sets are computed at build time for the tagger, and the trainer
// draws its artificial errors from them.
namespace stet {

/// The kind of mistake by which one real word takes the place of another.
enum class Confusion : std::uint8_t {
    /// "form" for "from"
    Typing,
    /// "there" for "their"
    Sound,
    /// "it's" for "its"
    Apostrophe,
    /// "is" for "are"
    Agreement,
    /// "return" for "returns"
    Number,
    /// "send" for "sent"
    Tense,
    /// "take" for "taking"
    Gerund,
    /// "usual" for "usually"
    Adverb,
    /// "a the" for "the"
    ExtraWord,
    /// `must held` for `must be held`
    MissingWord,
    MissingArticle,
    /// "in to" for "into", "setup" for "set up"
    Spacing,
    /// "special special"
    Repeat,
    /// "a" for "an"
    Article,
};

constexpr std::size_t confusionCount = std::size_t(Confusion::Article) + 1;

/// The prefilter has one output for each of these classes, which are groups of confusions. The trainer relies on their
/// order.
enum class ErrorClass : std::uint8_t { Word, Agreement, Number, Form, ExtraWord, MissingWord, MissingArticle, Spacing };

constexpr std::size_t errorClassCount = std::size_t(ErrorClass::Spacing) + 1;

constexpr ErrorClass errorClassOf(Confusion confusion)
{
    using enum ErrorClass;
    constexpr std::array<ErrorClass, confusionCount> classes{Word,           Word,    Agreement, Agreement, Number,
                                                             Form,           Form,    Form,      ExtraWord, MissingWord,
                                                             MissingArticle, Spacing, ExtraWord, Word};
    return classes.at(std::size_t(confusion));
}

/// Whether the two words are inflections of one stem.
constexpr bool isOtherForm(Confusion confusion)
{
    return confusion >= Confusion::Number && confusion <= Confusion::Adverb;
}

/// A member of a confusion set: what may have been meant by a word, or by the gap between two words.
struct Alternative {
    /// An index into the model's words. Zero means no word, so that the edit is a deletion.
    std::uint16_t word = 0;
    Confusion confusion = Confusion::Typing;
    /// The edit cost, which is minus the natural logarithm of the probability that someone makes this mistake.
    float cost = 0;
};

/// The largest size of a confusion set.
constexpr std::size_t mostAlternatives = 31;
constexpr float costOfApostrophe = 4;

/// The edit cost of mistyping one word as another, in the unit of `Alternative::cost`.
float costOfTyping(std::string_view typed, std::string_view meant);

/// Returns the confusion set of each of the words, which have to be sorted with the commonest first. Index zero stands
/// for a gap, so its set holds the words that people leave out.
std::vector<std::vector<Alternative>> alternativesAmong(const std::vector<std::string> &words);

} // namespace stet
