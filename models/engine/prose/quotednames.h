#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

// Finds typos in identifiers that comments and documents quote in backticks.
namespace stet {

/// The names of several words that a file's comments and prose have in backticks.
std::vector<QuotedName> quotedNamesIn(const SourceText &source);

/// If the vocabulary shows that no code has this name, returns a name that is one edit away and that the code may have.
/// The vocabulary knows only words and pairs, so the caller has to search the files to be sure.
std::optional<ProseSlip> nearMissOf(const QuotedName &name, const Lexicon &lexicon, const Vocabulary &vocabulary);

} // namespace stet
