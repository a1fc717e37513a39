#pragma once

#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

// Decides which of the sentence model's slips are shown, and in which tier, given how the repository writes.
namespace stet {

/// Returns the slips that are worth showing, each with its tier. `bonus` is added to the log odds of each tag.
///
/// One mistake makes other words of its sentence look wrong too, so only the best tag of a sentence can be `likely`.
std::vector<ProseSlip> rateSlips(std::vector<ProseSlip> slips, const Lexicon &lexicon, const Vocabulary &vocabulary,
                                 float bonus = 0);

/// Whether the repository uses the word too seldom for it to be one of its terms.
bool isHardlyUsed(std::string_view word, const Vocabulary &vocabulary);

} // namespace stet
