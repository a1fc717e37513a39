#pragma once

#include "engine/languages/language.h"

namespace stet {

/// A file's text, with what each part of it is.
struct SourceText {
    enum class Depth : std::uint8_t { OwnLexersOnly, Full };

    SourceText(std::string_view filePath, std::string_view fileText, Depth depth = Depth::Full);
    /// For a text that has been lexed before.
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

    /// Visits each word that is to be checked, and its region. The range cuts no word.
    void forEachWord(Range range, auto visit) const
    {
        forEachStretch([&](Range stretch) {
            if (range.begin < stretch.end && stretch.begin < range.end)
                forEachWordIn({std::max(range.begin, stretch.begin), std::min(range.end, stretch.end)}, visit);
        });
    }

    /// The same for a stretch that holds no line that is too long.
    void forEachWordIn(Range stretch, auto visit) const;

    std::string_view path;
    std::string_view text;
    const Language &language;
    Regions regions;
    std::vector<Range> longLines;
};

/// In a string, the letter of an escape such as \n is not part of the word after it.
inline Range withoutEscape(std::string_view text, Range word)
{
    const bool isEscape
        = at(text, word.begin - 1) == '\\' && at(text, word.begin - 2) != '\\' && isOneOf(text[word.begin], "nrt");
    return {word.begin + std::size_t(isEscape && word.size() > 1), word.end};
}

/// In a pattern, the letter of any escape may touch the word after it.
inline Range withoutPatternEscape(std::string_view text, Range word)
{
    const bool followsEscape
        = at(text, word.begin - 1) == '\\' && isOneOf(text[word.begin], "nrtbsBSWA") && word.size() > 1;
    return {word.begin + std::size_t(followsEscape), word.end};
}

/// Whether a manual page's change of font, such as \fI, ends at this offset.
inline bool followsFontChange(std::string_view text, std::size_t i)
{
    return at(text, i - 3) == '\\' && at(text, i - 2) == 'f' && isOneOf(at(text, i - 1), "IRP");
}

/// The name or word around a word outside code.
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
