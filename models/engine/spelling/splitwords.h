#pragma once

#include "engine/spelling/lexicon.h"
#include "engine/spelling/wordinline.h"

namespace stet {

/// A piece of a word that emphasis, quotes or a hotkey's mark cut up, and that its reader sees whole.
bool isPieceOfWord(const WordInLine &place, const Lexicon &lexicon);

} // namespace stet
