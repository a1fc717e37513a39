#pragma once

#include "engine/languages/language.h"

namespace stet {

// What the lexers of documents share.

/// The directives of reStructuredText and MyST whose argument and body are prose.
constexpr std::string_view admonitions
    = "note warning tip hint important caution attention danger error admonition seealso topic rubric todo";

Regions proseRegions();
std::size_t indentOf(std::string_view line);
/// One past the closer, if the paragraph holds one nearby.
std::size_t endOfInline(std::string_view text, std::size_t from, std::string_view closer);
std::size_t endOfBackticks(std::string_view text, std::size_t from);
/// Markup is verbatim, but for a caption among its options: `:caption: Some words`, `alt="Some words"`.
void markOptions(std::string_view text, Range markup, Regions &regions);
/// A line of example code in any language is verbatim, unless it is plainly a comment.
void markCodeLine(std::string_view text, Range line, Regions &regions);
/// A code block is verbatim, but for its comments where its language is known.
void markCodeBlock(std::string_view text, Range block, const Language &language, Regions &regions);

/// Marks the inline constructs that begin in a line. `done` is where the last one ended.
void markInline(std::string_view text, Range line, std::size_t &done, Regions &regions, auto endOfConstruct)
{
    for (std::size_t i = std::max(line.begin, done); i < line.end; ++i) {
        const std::size_t end = isLetter(text[i]) || text[i] == ' ' ? npos : endOfConstruct(text, i);
        if (end != npos) {
            const bool isTag = isOneOf(text[i], "<{") && end <= text.size() && isOneOf(text[end - 1], ">}");
            if (isTag)
                markOptions(text, {i, end}, regions);
            else
                regions.mark({i, end}, Region::Verbatim);
            done = end;
            i = end - 1;
        }
    }
}

} // namespace stet
