#pragma once

#include "engine/spelling/lexicon.h"
#include "engine/syntax/parsedtext.h"

namespace stet {

/// Whether the stretch is in or beside a comment that may be an instruction to a tool. No list of tools is complete, so
/// this goes by what instructions look like and sentences do not. `typo` is a word that is known to be a misspelling.
bool touchesDirective(const ParsedText &source, Range stretch, bool movesLines, Range typo, const Lexicon &lexicon);

} // namespace stet
