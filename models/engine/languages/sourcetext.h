#pragma once

#include "engine/languages/language.h"

namespace stet {

/// A file's text with its language and its regions, as the lexer finds them. Most of the engine reads files through it.
/// The path and the text are views, and have to outlive it.
struct SourceText {
    /// With OwnLexersOnly, a language that Stet has no lexer for gets a quick guess instead of KSyntaxHighlighting.
    enum class Depth : std::uint8_t { OwnLexersOnly, Full };

    SourceText(std::string_view filePath, std::string_view fileText, Depth depth = Depth::Full);
    /// Skips lexing, for a text whose regions are known already.
    SourceText(std::string_view filePath, std::string_view fileText, Regions known);

    /// Visits the stretches between the lines that are too long to check.
    void forEachStretch(auto visit) const
    {
        std::size_t begin = 0;
        for (const Range line : longLines) {
            visit(Range{begin, line.begin});
            begin = line.end;
        }
        visit(Range{begin, text.size()});
    }

    /// Calls `visit(word, region)` for each word in the range, except in lines that are too long to check. The range
    /// must not begin or end inside a word.
    void forEachWord(Range range, auto visit) const
    {
        forEachStretch([&](Range stretch) {
            if (range.begin < stretch.end && stretch.begin < range.end)
                forEachWordIn({std::max(range.begin, stretch.begin), std::min(range.end, stretch.end)}, visit);
        });
    }

    /// Like forEachWord(), for a range that is known to contain no line that is too long.
    void forEachWordIn(Range stretch, auto visit) const;

    std::string_view path;
    std::string_view text;
    const Language &language;
    Regions regions;
    /// The lines of more than maxLineLength bytes, in order. They are usually generated, and are not checked.
    std::vector<Range> longLines;
};

/// Drops the letter of an escape from the start of a word: in the string "one\ntwo", the second word is `two`.
inline Range withoutEscape(std::string_view text, Range word)
{
    const bool isEscape
        = at(text, word.begin - 1) == '\\' && at(text, word.begin - 2) != '\\' && isOneOf(text[word.begin], "nrt");
    return isEscape && word.size() > 1 ? Range{word.begin + 1, word.end} : word;
}

/// Like withoutEscape(), for a regular expression, which also has such escapes as the `\b` of `\bword`.
inline Range withoutPatternEscape(std::string_view text, Range word)
{
    const bool followsEscape
        = at(text, word.begin - 1) == '\\' && isOneOf(text[word.begin], "nrtbsBSWA") && word.size() > 1;
    return followsEscape ? Range{word.begin + 1, word.end} : word;
}

/// Whether a manual page's change of font, such as \fI, ends at this offset.
inline bool followsFontChange(std::string_view text, std::size_t i)
{
    return at(text, i - 3) == '\\' && at(text, i - 2) == 'f' && isOneOf(at(text, i - 1), "IRP");
}

/// Widens a word in a comment, string or document to the identifier that it is part of: `size` to `max_size`. An escape
/// or a change of font before it is left out.
inline Range tokenInText(std::string_view text, Range word)
{
    const Range token = tokenAround(text, word);
    if (token.begin == word.begin)
        return token;
    return followsFontChange(text, word.begin) ? Range{word.begin, token.end} : withoutEscape(text, token);
}

void SourceText::forEachWordIn(Range stretch, auto visit) const
{
    RegionCursor cursor(regions, stretch.begin);
    const std::string_view whole = text;
    const bool everywhere = language.escapesEverywhere;
    stet::forEachWord(stretch.in(whole), [&](Range word) {
        word = {word.begin + stretch.begin, word.end + stretch.begin};
        const Region region = cursor.at(word.end - 1);
        if (at(whole, word.begin - 1) == '\\' && (region == Region::String || region == Region::Setting || everywhere))
            [[unlikely]]
            word = withoutEscape(whole, word);
        if (everywhere && word.size() > 1 && followsFontChange(whole, word.begin + 1))
            ++word.begin;
        visit(word, region);
    });
}

} // namespace stet
