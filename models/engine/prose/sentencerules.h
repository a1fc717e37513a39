#pragma once

#include "engine/prose/passage.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Adds the slips that need no model: doubled function words, "a" or "an" before the wrong sound, and misspelled
/// contractions. The rules hold in fragments too, and beside words that the model lacks.
void checkByRules(const Passage &passage, const Lexicon &lexicon, std::vector<ProseSlip> &slips);

/// Whether a lower-case word of three letters or more begins with a vowel sound. Returns nothing where speakers differ.
std::optional<bool> beginsWithVowelSound(std::string_view word);

} // namespace stet
