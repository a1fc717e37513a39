#pragma once

#include "engine/languages/language.h"

namespace stet {

// Helpers for the lexers of documents and doc comments. These begin with prose, and mark as Region::Verbatim what is
// not to be checked: code, tags and the targets of links. An "inline" construct is one within a paragraph.

/// The directives of reStructuredText and MyST whose argument and body are prose.
constexpr std::string_view admonitions
    = "note warning tip hint important caution attention danger error admonition seealso topic rubric todo";

/// Regions that are prose throughout.
Regions proseRegions();
/// The width of the indentation in columns, where a tab counts as four.
std::size_t indentOf(std::string_view line);
/// The end of the next `closer`, or npos if none follows nearby in the same paragraph.
std::size_t endOfInline(std::string_view text, std::size_t from, std::string_view closer);
/// The end of the code span whose backticks begin at `from`. If it is not closed, the end of those backticks.
std::size_t endOfBackticks(std::string_view text, std::size_t from);
/// Marks a tag or a line of options as verbatim, except for captions, which are prose: `:caption: Some words`,
/// `alt="Some words"`.
void markOptions(std::string_view text, Range markup, Regions &regions);
/// Marks a line of example code in an unknown language as verbatim, unless it is plainly a comment or has a caption.
void markCodeLine(std::string_view text, Range line, Regions &regions);
/// Marks a block of example code as verbatim, except for its comments.
void markCodeBlock(std::string_view text, Range block, const Language &language, Regions &regions);

/// Marks the inline constructs that begin in a line. `endOfConstruct(text, offset)` returns the end of the construct
/// that begins at the offset, or npos. One may run into the next lines, so `lexedUpTo` carries the end of the last one
/// from call to call.
void markInline(std::string_view text, Range line, std::size_t &lexedUpTo, Regions &regions, auto endOfConstruct)
{
    for (std::size_t i = std::max(line.begin, lexedUpTo); i < line.end; ++i) {
        const std::size_t end = isLetter(text[i]) || text[i] == ' ' ? npos : endOfConstruct(text, i);
        if (end != npos) {
            const bool isTag = isOneOf(text[i], "<{") && end <= text.size() && isOneOf(text[end - 1], ">}");
            if (isTag)
                markOptions(text, {i, end}, regions);
            else
                regions.mark({i, end}, Region::Verbatim);
            lexedUpTo = end;
            i = end - 1;
        }
    }
}

} // namespace stet
