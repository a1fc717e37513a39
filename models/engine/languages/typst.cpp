#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view typstStatements = "let set show import include if for while context";

/// The end of the code that a `#` begins. A block of content after a call, as in `#emph[text]`, is prose again.
std::size_t endOfTypstCode(std::string_view text, std::size_t hash)
{
    const bool runsToLineEnd = isAmong(slice(text, hash + 1, skipForward(text, hash + 1, isLetter)), typstStatements);
    int depth = 0;
    std::size_t end = hash + 1;
    for (; end < text.size(); ++end) {
        const char c = text[end];
        const bool goesOn = runsToLineEnd ? c != '\n' : isNameChar(c) || isOneOf(c, "-.({");
        if (depth == 0 && !goesOn)
            break;
        if (c == '"')
            end = findOrEnd(text, '"', end + 1);
        if (isOneOf(c, "({["))
            ++depth;
        else if (isOneOf(c, ")}]") && depth > 0)
            --depth;
    }
    return end;
}

/// The end of the construct that begins here and is not prose: code, raw text, mathematics, a label or a reference.
std::size_t endOfTypstConstruct(std::string_view text, std::size_t i)
{
    const auto endOfLabel
        = [&] { return skipForward(text, i + 1, [](char c) { return isNameChar(c) || isOneOf(c, "-:"); }); };
    switch (text[i]) {
    case '#':
        return endOfTypstCode(text, i);
    case '`':
        return text.substr(i).starts_with("```") ? findOrEnd(text, "```", i + 3) + 3 : endOfBackticks(text, i);
    case '$':
        return findOrEnd(text, '$', i + 1) + 1;
    case '\\':
        return i + 2;
    case '/':
        return i + 1;
    default:
        return endOfLabel();
    }
}

Regions lexTypst(std::string_view text)
{
    Regions regions = proseRegions();
    ByteFinder<'#', '`', '$', '\\', '/', '<', '@'> marks(text);
    for (std::size_t i = marks.next(0); i < text.size(); i = marks.next(i)) {
        const bool isComment = text.substr(i).starts_with("//") && at(text, i - 1) != ':';
        const std::size_t end = isComment ? findOrEnd(text, '\n', i) : endOfTypstConstruct(text, i);
        regions.mark({i, end}, isComment ? Region::Comment : Region::Verbatim);
        i = end;
    }
    return regions;
}

} // namespace

extern const Language typstLanguage{.kinds = "typ typst", .lex = lexTypst, .form = Language::Form::Manual};

} // namespace stet
