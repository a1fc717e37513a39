#pragma once

#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

// Turns the tagger's scores for an edit into the log odds that the edit fixes a real mistake. The tagger was trained
// only on artificial errors and knows nothing of how one repository writes, so a small network that was trained on real
// typo commits has the last word.
namespace stet {

using TagFeatures = std::array<float, tagFeatureCount>;

/// The inputs of the calibration network, which has to be trained again if their meaning changes. With a null
/// `vocabulary`, they are measured as in a small repository.
TagFeatures featuresOf(const Tag &tag, const Lexicon &lexicon, const Vocabulary *vocabulary);

/// The log odds that the edit fixes a real mistake. `vocabulary` may be null.
float oddsOf(const Tag &tag, const Lexicon &lexicon, const Vocabulary *vocabulary);

/// Whether the repository uses the typed word so much more than the training corpus does that it is one of its terms.
bool isOwnTerm(const Tag &tag, const Lexicon &lexicon, const Vocabulary &vocabulary);

/// Whether the tag reaches these log odds before anything is known of its repository.
bool hasOdds(const Tag &tag, float leastOdds, const Lexicon &lexicon);

} // namespace stet
