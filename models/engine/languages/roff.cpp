#include "engine/languages/markup.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Requests whose arguments are part of a sentence or a title. Any other request names things.
constexpr std::string_view textRequests = "SH SS Sh Ss Nd";
constexpr std::string_view exampleOpeners = "nf EX Bd de ig Vb";
constexpr std::string_view exampleClosers = "fi EE Ed . Ve";

/// Bold sets what is to be typed as it stands; so does an option's dash.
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
    std::size_t done = 0;
    bool inExample = false;
    bool isTag = false;
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        const bool isRequest = isOneOf(at(line, 0), ".'");
        const std::string_view request = isRequest ? slice(line, 1, findOrEnd(line, ' ', 1)) : "";
        inExample = isAmong(request, exampleOpeners) || (inExample && !isAmong(request, exampleClosers));
        if (request.starts_with("\\\""))
            regions.mark(range, Region::Comment);
        else if (std::exchange(isTag, request == "TP") || inExample || (isRequest && !isAmong(request, textRequests)))
            regions.mark(range, Region::Verbatim);
        else
            markInline(text, range, done, regions, endOfRoffInline);
    });
    return regions;
}

/// A section's number is an extension that anything may have, so the text has to begin as a page does.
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
