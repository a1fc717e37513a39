#include "engine/languages/sourcetext.h"

#include "engine/base/limits.h"
#include "engine/languages/highlightlexer.h"

namespace stet {

namespace {

Regions regionsOf(const SourceText &source, SourceText::Depth depth)
{
    if (source.language.needsHighlighter && depth == SourceText::Depth::Full) {
        if (std::optional<Regions> regions = highlightRegions(source.path, source.text))
            return *std::move(regions);
    }
    return source.language.lex(source.text);
}

std::vector<Range> longLinesOf(std::string_view text)
{
    std::vector<Range> longLines;
    // Only the last line feed in each window of the limit's size is looked for. If there is one, no line that begins
    // before it is too long.
    for (std::size_t begin = 0; begin + maxLineLength < text.size();) {
        const std::size_t lastEnd = text.substr(begin, maxLineLength + 1).rfind('\n');
        const std::size_t end = lastEnd != npos ? begin + lastEnd : findOrEnd(text, '\n', begin);
        if (lastEnd == npos)
            longLines.push_back({begin, end});
        begin = end + 1;
    }
    return longLines;
}

} // namespace

SourceText::SourceText(std::string_view filePath, std::string_view fileText, Depth depth)
    : path(filePath)
    , text(fileText)
    , language(languageOf(path, text))
    , regions(regionsOf(*this, depth))
    , longLines(longLinesOf(text))
{
}

SourceText::SourceText(std::string_view filePath, std::string_view fileText, Regions known)
    : path(filePath)
    , text(fileText)
    , language(languageOf(path, text))
    , regions(std::move(known))
    , longLines(longLinesOf(text))
{
}

} // namespace stet
