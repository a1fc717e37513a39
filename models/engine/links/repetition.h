#pragma once

#include "engine/links/occurrence.h"

// The rules for whether one occurrence of a typo repeats another, so that the two have to change together.
// groupOccurrences applies them to pairs. Throughout, `agreement` is the number of neighbouring words that the two
// share.
namespace stet {

enum class Repetition : std::uint8_t {
    /// The two are unrelated.
    None,
    /// They change together, but the text may really come from somewhere else.
    Possible,
    /// They change together, and the first is where the text comes from, as a message is for the test that expects it.
    OfSource,
};

/// Whether `other` repeats `text`, which is the one that a reviewer would set out to fix.
Repetition repetitionOf(const Occurrence &text, const Occurrence &other, bool isOfRealWords);

} // namespace stet
