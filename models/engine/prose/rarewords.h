#pragma once

#include "engine/prose/passage.h"
#include "engine/spelling/lexicon.h"

// Words of a sentence that the model lacks.
namespace stet {

/// Notes those that could be slips. `ids` is the encoded sentence.
void noteRareWords(const Passage &passage, std::span<const WordId> ids, const Lexicon &lexicon,
                   std::vector<RareWord> &noted);

/// The best of the common words, and pairs of them, that could have been meant.
std::optional<ProseSlip> weighRareWord(const RareWord &word, const Lexicon &lexicon);

} // namespace stet
