#include "engine/languages/markup.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// A request is a line that begins with a dot, such as `.SH NAME`. The arguments of these are a title or part of a
/// sentence, and those of any other are not checked.
constexpr std::string_view textRequests = "SH SS Sh Ss Nd";
constexpr std::string_view exampleOpeners = "nf EX Bd de ig Vb";
constexpr std::string_view exampleClosers = "fi EE Ed . Ve";

/// The end of the inline construct that begins here, or npos. Text in bold or in a fixed font is what the reader types,
/// and so is an option such as `\-v`.
std::size_t endOfRoffInline(std::string_view text, std::size_t i)
{
    const std::string_view rest = text.substr(i);
    if (rest.starts_with("\\fB") || rest.starts_with("\\f(C"))
        return endOfInline(text, i + 3, "\\f");
    if (rest.starts_with("\\-") && !isNameChar(at(text, i - 1)))
        return skipForward(text, i, [](char c) { return !isSpace(c); });
    return npos;
}

Regions lexRoff(std::string_view text)
{
    Regions regions = proseRegions();
    std::size_t lexedUpTo = 0;
    bool inExample = false;
    bool followsTagRequest = false;
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        const bool isRequest = isOneOf(at(line, 0), ".'");
        const std::string_view request = isRequest ? slice(line, 1, findOrEnd(line, ' ', 1)) : "";
        inExample = isAmong(request, exampleOpeners) || (inExample && !isAmong(request, exampleClosers));
        if (request.starts_with("\\\"")) {
            regions.mark(range, Region::Comment);
            return;
        }
        // The line after `.TP` is the term that the paragraph describes, usually an option.
        const bool isTag = followsTagRequest;
        followsTagRequest = request == "TP";
        if (isTag || inExample || (isRequest && !isAmong(request, textRequests)))
            regions.mark(range, Region::Verbatim);
        else
            markInline(text, range, lexedUpTo, regions, endOfRoffInline);
    });
    return regions;
}

/// A manual page has its section as its extension, as `ls.1` does. So do other files, so the text also has to begin
/// with a request.
bool isManualPage(std::string_view path, std::string_view text)
{
    const std::string_view name = fileNameOf(path);
    return isDigit(at(name, name.rfind('.') + 1)) && isOneOf(at(text, 0), ".'");
}

} // namespace

extern const Language roffLanguage{
    .kinds = "man roff mdoc",
    .claims = isManualPage,
    .lex = lexRoff,
    .form = Language::Form::Manual,
    .escapesEverywhere = true,
};

} // namespace stet
