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
};

/// What may have been meant by a word, or by the gap between two.
struct Alternative {
    /// An index into the words; zero for no word at all.
    std::uint16_t word = 0;
    Confusion confusion = Confusion::Typing;
    /// How seldom people slip so, as minus the natural logarithm of its chance.
    float cost = 0;
};

constexpr std::size_t mostAlternatives = 20;
constexpr float costOfApostrophe = 4;

float costOfTyping(std::string_view typed, std::string_view meant);

/// For each of the words, which come commonest first. The first stands for no word, so its alternatives
/// are the words that get left out.
std::vector<std::vector<Alternative>> alternativesAmong(const std::vector<std::string> &words);

} // namespace stet
