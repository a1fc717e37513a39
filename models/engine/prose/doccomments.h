#pragma once

#include "engine/prose/mentions.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/lexicon.h"
#include "engine/syntax/parsedtext.h"

namespace stet {

/// Compares the names that a doc comment mentions with the declaration that it documents, and adds a slip for each one
/// that is stale. If the comment is right and the code is misspelled, the slip is in the code instead.
void checkDocComment(const ParsedText &source, Range comment, const Mentions &mentions, const Lexicon &lexicon,
                     std::vector<ProseSlip> &slips);

} // namespace stet
