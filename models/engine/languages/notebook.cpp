#include "engine/languages/datalexing.h"
#include "engine/languages/language.h"

namespace stet {

namespace {

/// One cell of a Jupyter notebook. The file has its source as a list of JSON strings, which are decoded and joined so
/// that the lexer of the cell's language can read them.
struct Cell {
    std::string_view type;
    std::string source;
    /// For each byte of `source`, its offset in the file.
    std::vector<std::size_t> offsets;
    /// The contents of the JSON strings, in the file.
    std::vector<Range> strings;

    /// What the byte after a backslash stands for. Only quotes and line feeds matter to a lexer, so others become
    /// spaces.
    static char unescaped(char c)
    {
        if (isOneOf(c, "\"\\/"))
            return c;
        return c == 'n' ? '\n' : ' ';
    }

    void append(std::string_view text, Range string)
    {
        strings.push_back(string);
        for (std::size_t i = string.begin; i < string.end; ++i) {
            offsets.push_back(i);
            if (text[i] == '\\') {
                ++i;
                source += unescaped(at(text, i));
            } else {
                source += text[i];
            }
        }
    }

    /// Lexes the source, and gives each byte's region to its place in the file.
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

/// The language of the code cells, from the notebook's metadata.
const Language &kernelLanguage(std::string_view text)
{
    constexpr std::string_view key = "\"language\": \"";
    const std::size_t found = text.rfind(key);
    if (found == npos)
        return languageNamed("python");
    const Language &language = languageNamed(slice(text, found + key.size(), findOrEnd(text, '"', found + key.size())));
    // A kernel that names the notebook format itself would make the lexer recurse without end.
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
        if (c == '{' || c == '[')
            ++depth;
        else if (c == '}' || c == ']')
            --depth;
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
