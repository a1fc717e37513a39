#pragma once

#include "engine/prose/passage.h"

namespace stet {

/// Asks the sentence model whether each word is the right one, is one too many, or follows a missing one.
/// `ids` is the encoded sentence.
std::vector<ProseSlip> checkByModel(const Passage &passage, std::span<const WordId> ids);

/// `"is are was were has have"`: it has no punctuation, and most of its words do not go with their neighbours.
bool isListOfWords(Sentence sentence, std::span<const WordId> ids);

} // namespace stet
