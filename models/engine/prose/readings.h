#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Looks for other words that a misspelling could stand for in its sentence. Moves those that the sentence
/// supports forward among the corrections, and returns whether there is any.
bool addOtherReadings(const SourceText &source, Range word, std::vector<std::string> &corrections,
                      const Lexicon &lexicon);

} // namespace stet
