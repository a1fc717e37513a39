#pragma once

#include "engine/prose/passage.h"
#include "engine/prose/places.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Weighs the edit tags of a sentence's words and gaps: replace by another word or form, delete, insert, split or join.
/// Adds each that is not far behind "keep" to the slips. `ids` is the encoded sentence.
void tagSentence(const Passage &passage, std::span<const WordId> ids, Places places, const Lexicon &lexicon,
                 std::vector<ProseSlip> &slips);

/// A tag with what its place alone tells.
Tag tagAt(const Passage &passage, Range tokens);

} // namespace stet
