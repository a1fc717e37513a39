#pragma once

#include "engine/spelling/wordinline.h"

// Recognises code that is written inside a comment, a string or prose. Risks warns of a typo in it, since the word may
// be a name that is spelled so elsewhere.
namespace stet {

/// Whether the word's line shows it as code: as a member, a call, an argument, a flag, a documented parameter, or a
/// part of a statement that is commented out.
bool isWrittenAsCode(const WordInLine &place);

/// The line without its indentation and leading marks such as `//`, `#` or `*`, and without spaces at its end.
std::string_view withoutCommentMarks(std::string_view line);

} // namespace stet
