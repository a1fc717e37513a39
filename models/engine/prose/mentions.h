#pragma once

#include "engine/text/words.h"

// Extracts the names that a doc comment mentions, in the conventions of Doxygen, Javadoc, Sphinx, NumPy, Rust and
// others. The search for stale names compares them with the declaration.
namespace stet {

struct Mentions {
    /// The names after `@param`, under `Args:` and the like, in the order in which they stand.
    std::vector<Range> parameters;
    /// The other names that stand in backticks or in a `{@code}` tag.
    std::vector<Range> quoted;
    /// The comment's first token, which by some conventions is the name of what it documents.
    Range leading;
};

Mentions mentionsIn(std::string_view text, Range comment);

/// Whether a verb or a dash follows the name, as in "parse reads a file" and "parse() - read a file".
bool isSubjectOfSentence(std::string_view text, Range mention);

} // namespace stet
