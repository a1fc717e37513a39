#include "engine/scan/sourcetext.h"

#include "engine/scan/limits.h"

namespace stet {

SourceText::SourceText(std::string_view filePath, std::string_view fileText, Depth depth)
    : path(filePath)
    , text(fileText)
    , language(languageOf(path, text))
    , regions(depth == Depth::Full ? classifyRegions(language, path, text) : lexRegions(language, text))
{
    // Leaps a whole limit at a time: a stretch with a line end in it begins no line that is too long.
    for (std::size_t begin = 0; begin + maxLineLength < text.size();) {
        const std::size_t lastEnd = text.substr(begin, maxLineLength + 1).rfind('\n');
        const std::size_t end = lastEnd != npos ? begin + lastEnd : findOrEnd(text, '\n', begin);
        if (lastEnd == npos)
            longLines.push_back({begin, end});
        begin = end + 1;
    }
}

} // namespace stet
