#pragma once

#include "engine/spelling/wordinline.h"

namespace stet {

bool isInQuotes(const WordInLine &place);

/// The line is about the misspelling, so it has to keep it.
bool isQuotedOnPurpose(const WordInLine &place, std::string_view correction);

/// The sentence may be about the word itself: it gives it as an example or a name, or speaks of spelling.
bool mayBeMentioned(const WordInLine &place);

/// `**Word**: what it means`, or "a word is a …" at the start of a line.
bool isBeingDefined(const WordInLine &place);

} // namespace stet
