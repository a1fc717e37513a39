#pragma once

#include "engine/prose/passage.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// The slips that a rule can tell: small words that are doubled, a/an by the sound of a word, and misspelled
/// contractions.
void checkByRules(const Passage &passage, const Lexicon &lexicon, std::vector<ProseSlip> &slips);

/// Whether a lower-case word begins with a vowel sound; nothing where speakers differ.
std::optional<bool> beginsWithVowelSound(std::string_view word);

} // namespace stet
