#pragma once

#include "engine/prose/passage.h"
#include "engine/spelling/lexicon.h"

// Checks the words of a sentence that the language model lacks. The tagger has no confusion sets for them, so their
// candidate corrections come from the lexicon.
namespace stet {

/// Adds the sentence's rare words that could be typos to `noted`. `ids` is the encoded sentence.
void noteRareWords(const Passage &passage, std::span<const WordId> ids, const Lexicon &lexicon,
                   std::vector<RareWord> &noted);

/// Returns the best correction with its gain, however poor that is, or nothing if there is no candidate.
std::optional<ProseSlip> weighRareWord(const RareWord &word, const Lexicon &lexicon);

} // namespace stet
