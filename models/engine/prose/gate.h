#pragma once

#include "engine/prose/sentenceweights.h"

namespace stet {

/// By `Doubt`, the gate's log odds of a slip at one token. A word is missing before the token, and a stray space
/// stands before it.
using Doubts = std::array<float, doubtCount>;

/// For each token of an encoded sentence.
void doubtsIn(std::span<const WordId> ids, std::vector<Doubts> &doubts);

} // namespace stet
