#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/syntaxtree.h"

// The parser's word on what is code, a comment, a string or prose. The lexer's regions stay where they say more within
// that, as of the markup in a doc comment, and where the parser has failed.
namespace stet {

Regions regionsOfCode(const SourceText &lexed, const SyntaxTree &tree);
Regions regionsOfMarkdown(const SourceText &lexed);

/// The blocks and spans that md4c finds, a letter each, with the offset of the text that follows.
std::vector<std::pair<char, std::size_t>> structureOfMarkdown(const SourceText &source);

} // namespace stet
