#pragma once

#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

// The tagger has met only planted slips, and knows nothing of a repository's own ways. What its tags are worth is learned
// from real typo commits.
namespace stet {

using TagFeatures = std::array<float, tagFeatureCount>;

/// Of a slip with a tag. A change to what these measure needs a new calibration.
TagFeatures featuresOf(const ProseSlip &slip, const Lexicon &lexicon, const Vocabulary &vocabulary);

/// The log odds that a contributor would make this very edit, on seeing the sentence.
float calibratedOdds(const TagFeatures &features);

} // namespace stet
