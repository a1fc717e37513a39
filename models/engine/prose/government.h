#pragma once

#include "engine/prose/passage.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Whether the word before the token at `i` settles that it has to be the meant one: `should contains`, `be send`,
/// `higher that`. The corpus itself has these slips so often that the tagger takes them for half right.
bool isGoverned(const Passage &passage, std::size_t i, Confusion confusion, std::string_view meant,
                const Lexicon &lexicon);

/// `higher that`, `less then`
bool seemsToCompare(const Passage &passage, std::size_t i, const Lexicon &lexicon);

} // namespace stet
