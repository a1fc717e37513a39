#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/syntaxtree.h"

// Corrects a lexer's regions with a parser, which knows better what is code, a comment, a string or prose. The lexer's
// regions are kept where they are more specific, as for the markup in a doc comment, and where the parser has failed.
namespace stet {

Regions regionsOfCode(const SourceText &lexed, const SyntaxTree &tree);
/// Makes the code that md4c finds verbatim, where the lexer has taken it for prose.
Regions regionsOfMarkdown(const SourceText &lexed);

/// The start or the end of a Markdown block or span, such as a heading, a list or a link.
struct MarkdownElement {
    /// A capital for each type of block, a small letter for each type of span, and `)` for the end of either.
    char kind = 0;
    /// Where the text before it ends.
    std::size_t offset = 0;
    /// It begins something that a browser or a tool acts on: a link, an image, HTML or a block of code.
    bool isActive = false;
    bool isHeading = false;
};

/// The elements as md4c finds them, in the order of the text. The verifier compares these between two versions.
std::vector<MarkdownElement> structureOfMarkdown(const SourceText &source);

} // namespace stet
