#pragma once

#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

// Weighs the sentence model's objections against the way the repository writes.
namespace stet {

/// Those of the slips that are worth showing, each with its tier. A tag's odds are raised by `bonus`.
///
/// One slip makes other words of its sentence look wrong too, so of a sentence's tags only the best can be `likely`.
std::vector<ProseSlip> rateSlips(std::vector<ProseSlip> slips, const Lexicon &lexicon, const Vocabulary &vocabulary,
                                 float bonus = 0);

/// Too seldom to be one of the project's terms.
bool isHardlyUsed(std::string_view word, const Vocabulary &vocabulary);

} // namespace stet
