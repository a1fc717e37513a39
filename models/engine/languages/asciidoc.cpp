#include "engine/languages/markup.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// The end of the inline construct that begins here, or npos: code, a reference to an attribute, an anchor, or the
/// target of a cross reference or macro.
std::size_t endOfAsciiDocInline(std::string_view text, std::size_t i)
{
    const std::string_view rest = text.substr(i);
    if (text[i] == '`')
        return endOfBackticks(text, i);
    if (text[i] == '+' && !isNameChar(at(text, i - 1)) && !isSpace(at(text, i + 1)))
        return endOfInline(text, i + 1, "+");
    if (rest.starts_with("<<"))
        return std::min(endOfInline(text, i, ">>"), endOfInline(text, i, ","));
    if (rest.starts_with("[[") || rest.starts_with("[#"))
        return endOfInline(text, i, "]");
    if (text[i] == ':' && isLetter(at(text, i - 1))) {
        const std::size_t end = skipForward(text, i, [](char c) { return !isSpace(c) && c != '['; });
        return end > i + 1 ? end : npos;
    }
    return text[i] == '{' ? endOfInline(text, i, "}") : npos;
}

/// Whether the line opens or closes a block of code, as `----` does.
bool delimitsListing(std::string_view line)
{
    return line.starts_with("```")
        || (line.size() >= 4 && isOneOf(line[0], "-.+") && line.find_first_not_of(line[0]) == npos);
}

Regions lexAsciiDoc(std::string_view text)
{
    Regions regions = proseRegions();
    std::size_t lexedUpTo = 0;
    // The line that opened the current block of code. Empty outside one.
    std::string_view delimiter;
    std::string_view previous;
    bool inLiteralParagraph = false;
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        const std::string_view content = trimmed(line);
        const std::string_view above = std::exchange(previous, content);
        // A title may be underlined with the dashes that open a listing.
        const bool isUnderline = !above.empty() && isNameChar(above[0]) && above.size() == content.size();
        const bool followsStyle
            = above.starts_with("[source") || above.starts_with("[literal") || above.starts_with("[listing");
        const bool beginsIndented
            = !content.empty() && above.empty() && isBlank(line[0]) && !isOneOf(content[0], "*-.");
        inLiteralParagraph = !content.empty() && (inLiteralParagraph || followsStyle || beginsIndented);
        if (!delimiter.empty()) {
            markCodeLine(text, range, regions);
            if (content == delimiter)
                delimiter = {};
            inLiteralParagraph = false;
        } else if (delimitsListing(content) && !isUnderline) {
            delimiter = content.starts_with('`') ? content.substr(0, 3) : content;
        } else if (line.starts_with("//")) {
            regions.mark(range, line.contains("::") ? Region::Verbatim : Region::Comment);
        } else if (line.starts_with('[') && content.ends_with(']')) {
            markOptions(text, range, regions);
        } else if (inLiteralParagraph || line.starts_with(':')) {
            regions.mark(range, Region::Verbatim);
        } else {
            markInline(text, range, lexedUpTo, regions, endOfAsciiDocInline);
        }
    });
    return regions;
}

} // namespace

extern const Language asciiDocLanguage{.kinds = "adoc asciidoc", .lex = lexAsciiDoc, .form = Language::Form::Manual};

} // namespace stet
