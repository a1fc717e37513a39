#pragma once

#include "engine/text/words.h"

#include <span>

namespace stet {

/// All that the sentence model sees of a token that is not among its words.
enum class Shape : std::uint8_t {
    /// What lies beyond either end of a sentence.
    Edge,
    Word,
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
    /// `@param` at the start of a line.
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

/// The model's first words are these, in this order, or it is not built.
constexpr auto shapeNames = std::to_array<std::string_view>(
    {"<edge>",        "<word>",       "<s>",        "<ed>",      "<ing>",   "<ly>",     "<noun>",    "<adjective>",
     "<capitalised>", "<possessive>", "<compound>", "<acronym>", "<name>",  "<number>", "<command>", "<stop>",
     "<comma>",       "<colon>",      "<opening>",  "<closing>", "<quote>", "<dash>",   "<symbol>"});
static_assert(shapeNames.size() == std::size_t(Shape::Symbol) + 1);

/// A word, a name or a mark in a sentence.
struct Token {
    /// Zero unless it is a word, which may hold hyphens and apostrophes.
    WordKey key = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    Shape shape = Shape::Symbol;
    /// A word that no markup touches, in lower case or with the capital that begins a sentence.
    bool isPlain = false;
    /// The sentence came from the line above.
    bool beginsLine = false;
    bool hasApostrophe = false;

    Range range() const { return {begin, end}; }
    bool isMark() const { return shape >= Shape::Stop; }
};

using Sentence = std::span<const Token>;

} // namespace stet
