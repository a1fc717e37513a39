#pragma once

#include "engine/text/words.h"

#include <span>

// Which real words get written in place of which.
namespace stet {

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
    ExtraWord,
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

/// The gate's outputs, each for some of the confusions.
enum class Doubt : std::uint8_t { Word, Agreement, Number, Form, ExtraWord, MissingWord, MissingArticle, Spacing };

constexpr std::size_t doubtCount = std::size_t(Doubt::Spacing) + 1;

constexpr Doubt doubtOf(Confusion confusion)
{
    using enum Doubt;
    constexpr std::array<Doubt, confusionCount> doubts{Word,           Word,    Agreement, Agreement, Number,
                                                       Form,           Form,    Form,      ExtraWord, MissingWord,
                                                       MissingArticle, Spacing, ExtraWord, Word};
    return doubts.at(std::size_t(confusion));
}

constexpr bool isOtherForm(Confusion confusion)
{
    return confusion >= Confusion::Number && confusion <= Confusion::Adverb;
}

/// What may have been meant by a word, or by the gap between two.
struct Alternative {
    /// An index into the words; zero for no word at all.
    std::uint16_t word = 0;
    Confusion confusion = Confusion::Typing;
    /// How seldom people slip so, as minus the natural logarithm of its chance.
    float cost = 0;
};

constexpr std::size_t mostAlternatives = 31;
constexpr float costOfApostrophe = 4;

float costOfTyping(std::string_view typed, std::string_view meant);

/// For each of the words, which come commonest first. The first stands for no word, so its alternatives
/// are the words that get left out.
std::vector<std::vector<Alternative>> alternativesAmong(const std::vector<std::string> &words);

} // namespace stet
