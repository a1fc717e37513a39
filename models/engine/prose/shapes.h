#pragma once

#include "engine/prose/token.h"

// Gives a token its shape, which the sentence model sees in place of a token that it does not know.
namespace stet {

/// Goes by the word's capital and ending. The tokenizer gives every word `Shape::Word`, since few words need more.
Shape shapeOfWord(std::string_view word);

/// For a run of characters that is not a word, such as a number, an identifier or an operator.
Shape shapeOfNonWord(std::string_view chunk);

} // namespace stet
