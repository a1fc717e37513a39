#include "engine/text/lexers.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// One past the quote that closes the JSON string that begins here.
std::size_t endOfJsonString(std::string_view text, std::size_t quote)
{
    std::size_t end = quote + 1;
    while (end < text.size() && text[end] != '"' && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

/// Where a `#` comment begins outside quotes. `quote` carries an open one from line to line.
std::size_t findHashComment(std::string_view line, char &quote)
{
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (quote) {
            if ((c == '\\' && quote == '"') || (quote == '\'' && line.substr(i, 2) == "''"))
                ++i;
            else if (c == quote)
                quote = 0;
        } else if (c == '#' && isSpace(at(line, i - 1))) {
            return i;
        } else if (isOneOf(c, "\"'") && isOneOf(at(line, skipBack(line, i, isBlank) - 1), "\n:-=[{,")) {
            quote = c;
        }
    }
    return npos;
}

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

    void mark(Language kernel, Regions &regions) const
    {
        if (type != "markdown" && type != "code")
            return;
        const Regions inner = lexRegions(type == "code" ? kernel : Language::Markdown, source);
        RegionCursor cursor(inner, 0);
        std::size_t next = 0;
        for (const Range string : strings) {
            for (; next < offsets.size() && offsets[next] < string.end; ++next)
                regions.switchTo(offsets[next], cursor.at(next));
            regions.switchTo(string.end, Region::Verbatim);
        }
    }
};

Language kernelLanguage(std::string_view text)
{
    constexpr std::string_view key = "\"language\": \"";
    const std::size_t found = text.rfind(key);
    if (found == npos)
        return Language::Python;
    const Language language = languageNamed(slice(text, found + key.size(), findOrEnd(text, '"', found + key.size())));
    return language == Language::Notebook ? Language::Other : language;
}

} // namespace

Regions lexYaml(std::string_view text)
{
    Regions regions;
    regions.switchTo(0, Region::Setting);
    std::size_t blockParentIndent = npos;
    char quote = 0;
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        const std::size_t indent = skipForward(line, 0, isBlank);
        // In a block scalar a hash sign is content.
        if (indent == line.size() || (blockParentIndent != npos && indent > blockParentIndent))
            return;
        const std::size_t comment = findHashComment(line, quote);
        if (comment != npos)
            regions.mark({range.begin + comment, range.end}, Region::Comment);
        const std::string_view value = trimmed(line.substr(0, comment));
        const std::size_t marker = skipBack(value, value.size(), [](char c) { return isOneOf(c, "+-123456789"); });
        const bool opensBlock = isOneOf(at(value, marker - 1), "|>") && isSpace(at(value, marker - 2));
        blockParentIndent = opensBlock && !quote ? indent : npos;
    });
    return regions;
}

Regions lexJson(std::string_view text)
{
    Regions regions;
    regions.switchTo(0, Region::Setting);
    for (std::size_t i = 0; i < text.size();) {
        std::size_t end = text[i] == '"' ? endOfJsonString(text, i) : i + 1;
        if (text[i] == '/' && isOneOf(at(text, i + 1), "/*")) {
            end = text[i + 1] == '/' ? findOrEnd(text, '\n', i) : findOrEnd(text, "*/", i + 2) + 2;
            regions.mark({i, end}, Region::Comment);
        }
        i = end;
    }
    return regions;
}

Regions lexNotebook(std::string_view text)
{
    // The root object, its list of cells, then a cell.
    constexpr int cellDepth = 3;
    const Language kernel = kernelLanguage(text);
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

Regions lexCommentLines(std::string_view text, Region between)
{
    Regions regions;
    regions.switchTo(0, between);
    bool inLongString = false;
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        const std::string_view content = trimmed(line);
        const bool isSetting = between == Region::Setting;
        if (!inLongString && (isOneOf(at(content, 0), isSetting ? "#;" : "#") || content.starts_with("// "))) {
            regions.mark(range, Region::Comment);
            return;
        }
        bool hasLongQuote = false;
        for (const std::string_view quotes : {R"(""")", "'''"}) {
            for (std::size_t i = line.find(quotes); isSetting && i != npos; i = line.find(quotes, i + 3)) {
                inLongString = !inLongString;
                hasLongQuote = true;
            }
        }
        // Many INI dialects keep a hash sign in a bare value, so only a finished value ends at one.
        char quote = 0;
        const std::size_t comment = isSetting && !inLongString && !hasLongQuote ? findHashComment(line, quote) : npos;
        const std::string_view value = trimmed(line.substr(0, comment));
        const char last = at(value, value.size() - 1);
        if (comment != npos
            && (isOneOf(last, "\"'],}") || isDigit(last) || value.ends_with("true") || value.ends_with("false")))
            regions.mark({range.begin + comment, range.end}, Region::Comment);
    });
    return regions;
}

} // namespace stet
