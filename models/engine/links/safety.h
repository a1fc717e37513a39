#pragma once

#include "engine/links/link.h"

namespace stet {

/// How much of a reviewer's attention a fix needs, from the most to the least.
enum class Safety : std::uint8_t {
    /// One of the three proofs has failed, and its warning or block says which.
    Warned,
    /// It breaks nothing, but it changes what a program says or what it calls a thing, or its word has to be read.
    Unwarned,
    /// It is a `sure` misspelling, all of whose places are in comments or documents. It is taken without a look.
    Safe,
};

/// The one place that says so. `link` is the one that the finding is an end of, or null.
Safety safetyOf(const Finding &finding, const Link *link);

} // namespace stet
