#pragma once

#include "engine/verify/difference.h"
#include "engine/verify/difftokens.h"

// The verifier's second pass. The diff by tokens has classified each difference by its own text, and these functions
// check that with a parser. Each makes Code of the differences that fail its check.
namespace stet {

/// Checks that the syntax trees have the same shape. If they do not, all differences in them are suspect. If one is
/// already known to change the structure, only those between tokens of code are: changes of white space, and added or
/// removed comments. `betweenCode` has the indexes of those, in ascending order.
void compareShapes(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences,
                   std::span<const std::size_t> betweenCode);

/// Checks that Markdown has the same blocks and spans. A change to those sets `changesOutline`. It is Code if it
/// removes a heading, or concerns a link, an image, HTML or a block of code.
void compareOutlines(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences);

/// Checks the renames: two names have to refer to the same variable afterwards if and only if they did before. `tokens`
/// has the old and the new range of every paired token of code.
void compareBindings(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences,
                     std::span<const std::pair<Range, Range>> tokens);

} // namespace stet
