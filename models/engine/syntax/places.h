#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/syntaxtree.h"

// The parser's word on what is code, a comment, a string or prose. The lexer's regions stay where they say more within
// that, as of the markup in a doc comment, and where the parser has failed.
namespace stet {

Regions regionsOfCode(const SourceText &lexed, const SyntaxTree &tree);
Regions regionsOfMarkdown(const SourceText &lexed);

/// The start or the end of a block or a span.
struct MarkdownElement {
    /// A letter for each type, and a bracket for an end.
    char kind = 0;
    /// Where the text before it ends.
    std::size_t offset = 0;
    /// It begins a link, an image, HTML or a block of code.
    bool isActive = false;
    bool isHeading = false;
};

/// As md4c finds them.
std::vector<MarkdownElement> structureOfMarkdown(const SourceText &source);

} // namespace stet
