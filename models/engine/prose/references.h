#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Checks the identifiers that a comment's sentences refer to. Adds a slip where the file's code lacks the name, and
/// the code around the comment has exactly one name that is nearly the same. The caller has to search the other files,
/// since one of them may have the name.
void checkReferences(const SourceText &source, Range comment, const Lexicon &lexicon, std::vector<ProseSlip> &slips);

} // namespace stet
