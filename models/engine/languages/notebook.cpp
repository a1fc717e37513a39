#include "engine/languages/datalexing.h"
#include "engine/languages/language.h"

namespace stet {

namespace {

/// A notebook cell's source, with the offset in the file of each of its bytes.
struct Cell {
    std::string_view type;
    std::string source;
    std::vector<std::size_t> offsets;
    std::vector<Range> strings;

    void append(std::string_view text, Range string)
    {
        strings.push_back(string);
        for (std::size_t i = string.begin; i < string.end; ++i) {
            offsets.push_back(i);
            const bool isEscape = text[i] == '\\';
            const char c = isEscape ? at(text, ++i) : text[i];
            source += !isEscape || isOneOf(c, "\"\\/") ? c : c == 'n' ? '\n' : ' ';
        }
    }

    void mark(const Language &kernel, Regions &regions) const
    {
        if (type != "markdown" && type != "code")
            return;
        const Regions inner = (type == "code" ? kernel : languageNamed("markdown")).lex(source);
        RegionCursor cursor(inner, 0);
        std::size_t next = 0;
        for (const Range string : strings) {
            for (; next < offsets.size() && offsets[next] < string.end; ++next)
                regions.switchTo(offsets[next], cursor.at(next));
            regions.switchTo(string.end, Region::Verbatim);
        }
    }
};

const Language &kernelLanguage(std::string_view text)
{
    constexpr std::string_view key = "\"language\": \"";
    const std::size_t found = text.rfind(key);
    if (found == npos)
        return languageNamed("python");
    const Language &language = languageNamed(slice(text, found + key.size(), findOrEnd(text, '"', found + key.size())));
    // A notebook inside a notebook would have no end.
    return language.escapesEverywhere ? languageNamed("") : language;
}

Regions lexNotebook(std::string_view text)
{
    // The root object, its list of cells, then a cell.
    constexpr int cellDepth = 3;
    const Language &kernel = kernelLanguage(text);
    Regions regions;
    regions.switchTo(0, Region::Verbatim);
    Cell cell;
    std::string_view key;
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        depth += int(c == '{' || c == '[') - int(c == '}' || c == ']');
        if (c == '}' && depth == cellDepth - 1) {
            cell.mark(kernel, regions);
            cell = {};
        } else if (c == '"') {
            const std::size_t end = endOfJsonString(text, i);
            const Range content{i + 1, std::max(i + 1, end - 1)};
            if (depth <= cellDepth && at(text, skipForward(text, end, isSpace)) == ':')
                key = content.in(text);
            else if (depth == cellDepth && key == "cell_type")
                cell.type = content.in(text);
            else if (depth >= cellDepth && key == "source")
                cell.append(text, content);
            i = end - 1;
        }
    }
    return regions;
}

} // namespace

extern const Language notebookLanguage{
    .kinds = "ipynb", .lex = lexNotebook, .form = Language::Form::Data, .escapesEverywhere = true};

} // namespace stet
