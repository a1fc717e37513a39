#pragma once

#include "engine/spelling/vocabulary.h"
#include "engine/spelling/wordinline.h"
#include "engine/spelling/wordmix.h"

// Tells whether a capitalised word is the name of a person or a product, which no dictionary can be expected to have.
// `others` describes the other words of the line.
namespace stet {

/// Whether the line names an author or an owner.
bool isCredit(const WordInLine &place);

/// Whether the word ends an item of a list whose other items are not English, as in "Ada Lovelace, jdoe, Grace Hopper".
bool isInListOfNames(const WordInLine &place, const WordMix &others);

/// Whether the word stands beside a name, or has a capital although it begins no sentence and is in no title.
bool mayBeName(const WordInLine &place, const Usage &usage, const WordMix &others, const Lexicon &lexicon);
/// Whether the text around the word shows it to be a name, whatever its own capital says.
bool isNameByNeighbours(const WordInLine &place, const Usage &usage, const Lexicon &lexicon);

} // namespace stet
