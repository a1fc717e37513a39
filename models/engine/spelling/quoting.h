#pragma once

#include "engine/spelling/wordinline.h"

// Recognizes text that talks about a word instead of using it. A misspelling there may be deliberate.
namespace stet {

bool isInQuotes(const WordInLine &place);

/// Whether the line is about the misspelling and so has to keep it, as in `teh -> the`.
bool isQuotedOnPurpose(const WordInLine &place, std::string_view correction);

/// Whether the sentence may be about the word itself: it gives it as an example or a name, or speaks of spelling.
bool mayBeMentioned(const WordInLine &place);

/// Whether the line defines the word, as in `**Word**: what it means` or "a word is a …".
bool isBeingDefined(const WordInLine &place);

} // namespace stet
