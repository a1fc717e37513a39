#pragma once

#include "engine/prose/passage.h"
#include "engine/spelling/lexicon.h"

// Rules of grammar by which one word dictates the form of the next. The training corpus breaks them so often that the
// language model takes the mistakes for half right, so the tagger asks these functions too.
namespace stet {

/// Whether the word before the token at `i` requires the meant word in its place, as in `should contains`, `be send`
/// and `higher that`.
bool isRequiredByGrammar(const Passage &passage, std::size_t i, Confusion confusion, std::string_view meant,
                         const Lexicon &lexicon);

/// Whether the token at `i` is "that" or "then" after a comparative, as in `higher that` and `less then`.
bool seemsToCompare(const Passage &passage, std::size_t i, const Lexicon &lexicon);

} // namespace stet
