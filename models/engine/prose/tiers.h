#pragma once

#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

#include <optional>

// Weighs the sentence model's objections against the way the repository writes.
namespace stet {

/// Nothing if the slip is not worth showing.
std::optional<Confidence> tierOf(const ProseSlip &slip, const Lexicon &lexicon, const Vocabulary &vocabulary);

/// Too seldom to be one of the project's terms.
bool isHardlyUsed(std::string_view word, const Vocabulary &vocabulary);

} // namespace stet
