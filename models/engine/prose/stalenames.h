#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Finds the names in a file's comments that the code does not have, where it has a similar one. These are typos, or
/// are left over from a rename. Only comments that pass `isWanted` are read, and only in languages with a grammar.
std::vector<ProseSlip> findStaleNames(const SourceText &source, const Lexicon &lexicon,
                                      const std::function<bool(Range comment)> &isWanted);

} // namespace stet
