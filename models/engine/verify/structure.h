#pragma once

#include "engine/verify/difference.h"
#include "engine/verify/pieces.h"

// What the parsers have to say of the differences between two texts. Each turns those that fail into code.
namespace stet {

/// In a tree whose shape has changed, no white space and no comment that comes or goes is known to be harmless.
/// `betweenCode` are the indexes of those differences.
void compareShapes(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences,
                   std::span<const std::size_t> betweenCode);

/// The blocks and spans of Markdown.
void compareOutlines(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences);

/// Two names have to mean the same afterwards just if they did before. `tokens` pairs all names and signs in code.
void compareBindings(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences,
                     std::span<const std::pair<Range, Range>> tokens);

} // namespace stet
