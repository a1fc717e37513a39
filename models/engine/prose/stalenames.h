#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// The names in doc comments that the code beside them does not have, where it has a near one.
std::vector<ProseSlip> findStaleNames(const SourceText &source, const Lexicon &lexicon,
                                      const std::function<bool(Range comment)> &isWanted);

} // namespace stet
