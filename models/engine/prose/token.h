#pragma once

#include "engine/text/words.h"

#include <span>

namespace stet {

/// The class of a token. The sentence model sees this in place of any token that is not one of its words. The order
/// matters: the words come first, and the punctuation comes last.
enum class Shape : std::uint8_t {
    /// What lies beyond either end of a sentence.
    Edge,
    Word,
    /// This and the next three are words with that ending.
    WordInS,
    WordInEd,
    WordInIng,
    WordInLy,
    DerivedNoun,
    DerivedAdjective,
    Capitalised,
    Possessive,
    Compound,
    Acronym,
    Name,
    Number,
    /// A documentation command, such as `@param`, at the start of a line.
    Command,
    Stop,
    Comma,
    Colon,
    Opening,
    Closing,
    Quote,
    Dash,
    Symbol,
};

/// The model's first words have to be these, in this order. The build checks that.
constexpr auto shapeNames = std::to_array<std::string_view>(
    {"<edge>",        "<word>",       "<s>",        "<ed>",      "<ing>",   "<ly>",     "<noun>",    "<adjective>",
     "<capitalised>", "<possessive>", "<compound>", "<acronym>", "<name>",  "<number>", "<command>", "<stop>",
     "<comma>",       "<colon>",      "<opening>",  "<closing>", "<quote>", "<dash>",   "<symbol>"});
static_assert(shapeNames.size() == std::size_t(Shape::Symbol) + 1);

/// A word, a name or a punctuation mark in a sentence.
struct Token {
    /// Zero unless the token is a word. A word may hold hyphens and apostrophes.
    WordKey key = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    Shape shape = Shape::Symbol;
    /// Whether it is a word that no markup touches, and that has no capital except at the start of a sentence.
    bool isPlain = false;
    /// Whether a line break stands before it.
    bool beginsLine = false;
    bool hasApostrophe = false;

    Range range() const { return {begin, end}; }
    bool isMark() const { return shape >= Shape::Stop; }
};

using Sentence = std::span<const Token>;

} // namespace stet
