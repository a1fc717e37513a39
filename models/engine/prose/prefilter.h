#pragma once

#include "engine/prose/sentenceweights.h"

// The prefilter is a network with one hidden layer that looks at a window of five tokens. It is cheap enough to see
// every token, and flags the few places that are worth the tagger's time.
namespace stet {

/// The log odds of a mistake at one token, indexed by `ErrorClass`. A missing word or a stray space is counted at the
/// token that follows it.
using PrefilterOdds = std::array<float, errorClassCount>;

/// Fills `odds` with an entry for each token of an encoded sentence.
void runPrefilter(std::span<const WordId> ids, std::vector<PrefilterOdds> &odds);

} // namespace stet
