#pragma once

#include "engine/spelling/lexicon.h"
#include "engine/spelling/wordinline.h"

namespace stet {

/// Whether the letters are only a piece of a word that emphasis, quotes or a mnemonic's mark cut up, as in `**a**pple`.
/// A reader sees the whole word, so the piece is not a typo.
bool isPieceOfWord(const WordInLine &place, const Lexicon &lexicon);

} // namespace stet
