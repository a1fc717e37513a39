#include "engine/languages/datalexing.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

std::size_t endOfJsonString(std::string_view text, std::size_t quote)
{
    std::size_t end = quote + 1;
    while (end < text.size() && text[end] != '"' && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

std::size_t findHashComment(std::string_view line, char &quote)
{
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (quote) {
            const bool isEscape = (c == '\\' && quote == '"') || (quote == '\'' && line.substr(i, 2) == "''");
            if (isEscape)
                ++i;
            else if (c == quote)
                quote = 0;
        } else if (c == '#' && isSpace(at(line, i - 1))) {
            return i;
        } else if (isOneOf(c, "\"'") && isOneOf(at(line, skipBack(line, i, isBlank) - 1), "\n:-=[{,")) {
            // Only a quote at the start of a key or a value opens a string. The one in `note: it's fine` does not.
            quote = c;
        }
    }
    return npos;
}

int linesBeginningWith(std::string_view text, std::string_view commentMark)
{
    constexpr std::size_t sampleSize = 20'000;
    const std::string_view sample = text.substr(0, commentMark.empty() ? 0 : sampleSize);
    int count = 0;
    forEachLine(sample, [&](Range range) {
        const std::string_view line = trimmed(range.in(sample));
        const bool isDirective = commentMark == "#" && isLetter(at(line, 1)); // Such as `#include`.
        if (line.starts_with(commentMark) && !isDirective)
            ++count;
    });
    return count;
}

Regions lexCommentLines(std::string_view text, Region between)
{
    Regions regions;
    regions.switchTo(0, between);
    // A long string is one of TOML's, in triple quotes.
    bool inLongString = false;
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        const std::string_view content = trimmed(line);
        const bool isSetting = between == Region::Setting;
        if (!inLongString && startsWithAny(content, isSetting ? "#|;|// " : "#|% |// ", '|')) {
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
        if (!isSetting || inLongString || hasLongQuote)
            return;
        char quote = 0;
        const std::size_t comment = findHashComment(line, quote);
        if (comment == npos)
            return;
        // In many INI dialects a `#` is part of an unquoted value, so it begins a comment only after a complete value.
        const std::string_view value = trimmed(line.substr(0, comment));
        const char last = at(value, value.size() - 1);
        const bool isComplete
            = isOneOf(last, "\"'],}") || isDigit(last) || value.ends_with("true") || value.ends_with("false");
        if (isComplete)
            regions.mark({range.begin + comment, range.end}, Region::Comment);
    });
    return regions;
}

bool isQtCatalogue(std::string_view path, std::string_view text)
{
    return extensionOf(path) == "ts" && startsWithAny(text, "<?xml <!DOCTYPE <TS");
}

} // namespace stet
