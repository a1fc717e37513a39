#include "engine/languages/markup.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// The end of the inline construct that begins here, or npos: text in backticks, a `|substitution|` or a `:role:`.
std::size_t endOfRestInline(std::string_view text, std::size_t i)
{
    if (text[i] == '`')
        return endOfBackticks(text, i);
    const std::size_t nameEnd = isOneOf(text[i], "|:") ? skipForward(text, i + 1, isNameChar) : i;
    return nameEnd > i + 1 && at(text, nameEnd) == text[i] ? nameEnd + 1 : npos;
}

Regions lexRest(std::string_view text)
{
    constexpr std::string_view rawDirectives
        = "code code-block sourcecode literalinclude include math raw toctree doctest testcode testoutput testsetup "
          "graphviz digraph autosummary parsed-literal productionlist ipython plot kernel-render kernel-doc";

    Regions regions = proseRegions();
    // The indentation of the line that opened the current literal block, or npos. All that is indented deeper is code.
    std::size_t literalParentIndent = npos;
    std::size_t lexedUpTo = 0;
    bool inDoctest = false;
    forEachLine(text, [&](Range range) {
        const std::string_view content = trimmed(range.in(text));
        const std::size_t indent = indentOf(range.in(text));
        inDoctest = content.starts_with(">>>") || (inDoctest && !content.empty());
        if (content.empty() || range.end <= lexedUpTo)
            return;
        if (inDoctest || (literalParentIndent != npos && indent > literalParentIndent)) {
            markCodeLine(text, range, regions);
            return;
        }
        const std::size_t colons = content.find("::");
        const bool isExplicit = content.starts_with(".. ");
        const std::string_view directive = isExplicit && colons != npos ? trimmed(slice(content, 3, colons)) : "";
        const bool isOption
            = indent > 0 && content.starts_with(':') && !content.contains('`') && std::ranges::count(content, ' ') <= 1;
        const bool opensLiteral = directive.empty() ? content.ends_with("::") : isAmong(directive, rawDirectives);
        literalParentIndent = opensLiteral ? indent : npos;
        // The label of `.. _label:` is checked as prose, but not if an address follows it.
        const bool isLabelWithAddress = content.starts_with(".. _") && !content.ends_with(':');
        const bool hasTitle
            = isAmong(directive, admonitions) || isAmong(directive, "table list-table csv-table sidebar");
        if (isOption || isLabelWithAddress || (!directive.empty() && !hasTitle))
            regions.mark(range, Region::Verbatim);
        else
            markInline(text, range, lexedUpTo, regions, endOfRestInline);
    });
    return regions;
}

} // namespace

extern const Language restLanguage{
    .kinds = "rst rest", .lex = lexRest, .form = Language::Form::Manual, .isDrawnToWidth = true};

} // namespace stet
