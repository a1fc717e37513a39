#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

namespace stet {

/// The names of several words that a file's comments and prose have in backticks.
std::vector<QuotedName> quotedNamesIn(const SourceText &source);

/// Where the repository's words show that no code has this name, one that is a slip away and that it may have.
/// Only a search can tell whether it does.
std::optional<ProseSlip> nearMissOf(const QuotedName &name, const Lexicon &lexicon, const Vocabulary &vocabulary);

} // namespace stet
