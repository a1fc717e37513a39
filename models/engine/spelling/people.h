#pragma once

#include "engine/spelling/vocabulary.h"
#include "engine/spelling/wordinline.h"
#include "engine/spelling/wordmix.h"

// Whether a capitalised word is the name of a person or a product.
namespace stet {

/// The line names an author or an owner.
bool isCredit(const WordInLine &place);

/// "Ada Lovelace, jdoe, Grace Hopper": it ends an item of a list whose other items are no English words.
bool isInListOfNames(const WordInLine &place, const WordMix &others);

/// Its capital has no other cause, or it stands beside a name.
bool mayBeName(const WordInLine &place, const Usage &usage, const WordMix &others, const Lexicon &lexicon);
/// Whatever its own capital says.
bool isNameByNeighbours(const WordInLine &place, const Usage &usage, const Lexicon &lexicon);

} // namespace stet
