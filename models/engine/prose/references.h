#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Adds the names of several words that a comment's sentences refer to, where the file's code lacks the name, and the
/// code around the comment has just one that is nearly the same. Only a search can tell whether another file has it.
void checkReferences(const SourceText &source, Range comment, const Lexicon &lexicon, std::vector<ProseSlip> &slips);

} // namespace stet
