#pragma once

#include "engine/spelling/wordinline.h"

namespace stet {

bool isInQuotes(const WordInLine &place);

/// The line is about the misspelling, so it has to keep it.
bool isQuotedOnPurpose(const WordInLine &place, std::string_view correction);

} // namespace stet
