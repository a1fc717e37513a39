#pragma once

#include "engine/prose/passage.h"
#include "engine/prose/sentencemodel.h"
#include "engine/spelling/lexicon.h"

// Words of a sentence that the model lacks.
namespace stet {

/// Notes those that could be slips. `ids` is the encoded sentence.
void noteRareWords(const Passage &passage, std::span<const WordId> ids, const Lexicon &lexicon,
                   std::vector<RareWord> &noted);

/// The best of the common words, and pairs of them, that could have been meant.
std::optional<ProseSlip> weighRareWord(const RareWord &word, const Lexicon &lexicon);

/// The model's score of any lower-case word. One that it lacks gets a share of its shape's.
float scoreOfAny(std::string_view word, const SentenceModel::Expectation &expected, const Lexicon &lexicon);

} // namespace stet
