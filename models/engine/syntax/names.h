#pragma once

#include "engine/syntax/nameuse.h"
#include "engine/syntax/parsedtext.h"

namespace stet {

/// Says what the name at the use's offset does. It stands in code, or a format string captures it.
void describeName(const ParsedText &source, NameUse &use);
/// Adds what may take it as data there, to a use that is described.
void findReflectors(const ParsedText &source, NameUse &use);

/// The first place in the file that lists or stores the members of the objects that it is given, or npos.
std::size_t memberReaderIn(const ParsedText &source);

/// The last part of a qualified name, without arguments: `Pot` in `const kitchen::Pot<int> &`.
Range plainNameIn(std::string_view text, Range qualified);
inline std::string_view plainNameOf(const ParsedText &source, const SyntaxNode *node)
{
    return node ? plainNameIn(source.text, node->range()).in(source.text) : "";
}
/// The first code that may reach a member of its own object by a computed name, or null.
const SyntaxNode *ownReaderIn(const Scopes &scopes, const NameUse &member);

} // namespace stet
