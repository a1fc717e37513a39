#pragma once

#include "engine/links/link.h"

// A fix goes without a warning only if it passes three checks, which docs/safety.md calls proofs:
// 1. The word is a mistake, and the correction is right (spelling/ and prose/).
// 2. Its place is a comment, prose, a text for people, or a name with a known scope (Risks and RenameJudge).
// 3. Every other occurrence of the word changes with it or is unrelated (accountForOccurrences).
namespace stet {

/// How much of a reviewer's attention a fix needs, from the most to the least.
enum class Safety : std::uint8_t {
    /// It has a warning or a block, or it could not be checked.
    Warned,
    /// It breaks nothing, but it changes a program's output or a name, or a person has to confirm the correction.
    Unwarned,
    /// It is a `sure` misspelling, all of whose places are in comments or documents. `stet fix` applies it unseen.
    Safe,
};

/// This alone decides what is safe. `link` is the one that the finding is an end of, or null.
Safety safetyOf(const Finding &finding, const Link *link);

} // namespace stet
