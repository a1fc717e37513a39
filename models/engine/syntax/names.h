#pragma once

#include "engine/syntax/nameuse.h"
#include "engine/syntax/parsedtext.h"

namespace stet {

// Reads from the syntax tree what an occurrence of an identifier does, for links/ to decide whether it can be renamed.

/// Fills in the role, the owner and the other fields of a use whose `offset` is set. The name has to be in code, or
/// captured by a format string.
void describeName(const ParsedText &source, NameUse &use);
/// Fills in the `hazards` of a use that describeName() has described.
void findRenameHazards(const ParsedText &source, NameUse &use);

/// The offset of code in the file that lists or serializes the members of arbitrary objects, or of the import of a
/// library that does. npos if there is none.
std::size_t memberReaderIn(const ParsedText &source);

/// The last part of a qualified name, without arguments: `Pot` in `const kitchen::Pot<int> &`.
Range plainNameIn(std::string_view text, Range qualified);
/// The same for a node's text. Empty if the node is null.
inline std::string_view plainNameOf(const ParsedText &source, const SyntaxNode *node)
{
    return node ? plainNameIn(source.text, node->range()).in(source.text) : "";
}
/// The first code in the tree that may reach this member of its own object by a computed name, as `getattr(self, name)`
/// does, or null.
const SyntaxNode *ownReaderIn(const Scopes &scopes, const NameUse &member);

} // namespace stet
