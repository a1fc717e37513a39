#pragma once

#include "engine/spelling/lexicon.h"
#include "engine/syntax/parsedtext.h"

namespace stet {

/// Whether a changed range is in or beside a comment that may be a directive: an instruction to a tool, such as `#
/// noqa`. No list of tools is complete, so this goes by shapes that directives have and sentences do not.
///
/// If the change `movesLines`, by adding or removing a line end, the neighbouring lines count too. `typo` is a word
/// that is known to be a misspelling, and so is not taken for a tool's name; it may be empty.
bool touchesDirective(const ParsedText &source, Range stretch, bool movesLines, Range typo, const Lexicon &lexicon);

} // namespace stet
