#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Checks the words of labels that a keyboard mnemonic's mark cuts in two, as in "Pre&view". The usual spell check sees
/// only the halves. Each correction keeps the mark.
void checkWordsWithMnemonics(const SourceText &source, const Lexicon &lexicon, std::vector<ProseSlip> &slips);

} // namespace stet
