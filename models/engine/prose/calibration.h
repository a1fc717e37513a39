#pragma once

#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

// The tagger has met only planted slips, and knows nothing of a repository's own ways. What its tags are worth is
// learned from real typo commits.
namespace stet {

using TagFeatures = std::array<float, tagFeatureCount>;

/// A change to what these measure needs a new calibration. With no vocabulary, they are as in a small repository.
TagFeatures featuresOf(const Tag &tag, const Lexicon &lexicon, const Vocabulary *vocabulary);

/// The log odds that the edit mends a real mistake.
float oddsOf(const Tag &tag, const Lexicon &lexicon, const Vocabulary *vocabulary);

/// The repository uses the typed word so much more than the corpus does that it is one of its terms.
bool isOwnTerm(const Tag &tag, const Lexicon &lexicon, const Vocabulary &vocabulary);

/// Whether a tag, weighed at a glance or in full, has these odds before anything is known of its repository.
bool hasOdds(const Tag &tag, float leastOdds, const Lexicon &lexicon);

} // namespace stet
