#include "engine/languages/markup.h"

namespace stet {

namespace {

/// The end of the LaTeX command that begins here. Its arguments are included unless they are prose, as those of `\emph`
/// are.
std::size_t endOfLatexCommand(std::string_view text, std::size_t backslash)
{
    constexpr std::string_view textCommands
        = "part chapter section subsection subsubsection paragraph subparagraph title caption footnote emph "
          "textbf textit textsl textsc textrm underline mbox item par noindent centering";
    constexpr std::string_view rawEnvironments
        = "verbatim Verbatim lstlisting minted alltt equation align gather multline eqnarray displaymath tikzpicture";
    std::size_t end = skipForward(text, backslash + 1, isLetter);
    const std::string_view name = slice(text, backslash + 1, end);
    if (name.empty()) {
        // `\(` and `\[` open mathematics. Any other sign is only escaped.
        const char sign = at(text, end);
        if (sign == '(')
            return findOrEnd(text, "\\)", end);
        return sign == '[' ? findOrEnd(text, "\\]", end) : end + 1;
    }
    if (name == "verb" || (name == "lstinline" && !isOneOf(at(text, end), "{[")))
        return findOrEnd(text, at(text, end), end + 1) + 1;
    const std::string_view environment = slice(text, end + 1, skipForward(text, end + 1, isLetter));
    if (name == "begin" && isAmong(environment, rawEnvironments))
        return findOrEnd(text, "\\end{" + std::string(environment), end);
    if (at(text, end) == '*')
        ++end;
    if (isAmong(name, textCommands))
        return end;
    for (int depth = 0; end < text.size(); ++end) {
        if (isOneOf(text[end], "{["))
            ++depth;
        else if (depth == 0)
            break;
        else if (isOneOf(text[end], "}]"))
            --depth;
    }
    return end;
}

Regions lexLatex(std::string_view text)
{
    Regions regions = proseRegions();
    for (std::size_t i = text.find_first_of("\\%$"); i < text.size(); i = text.find_first_of("\\%$", i)) {
        std::size_t end = 0;
        if (text[i] == '\\') {
            end = endOfLatexCommand(text, i);
        } else if (text[i] == '$') {
            const std::string_view dollars = at(text, i + 1) == '$' ? "$$" : "$";
            end = findOrEnd(text, dollars, i + dollars.size()) + dollars.size();
        } else {
            end = findOrEnd(text, '\n', i);
        }
        regions.mark({i, end}, text[i] == '%' ? Region::Comment : Region::Verbatim);
        i = end;
    }
    return regions;
}

} // namespace

extern const Language latexLanguage{.kinds = "tex ltx latex", .lex = lexLatex, .form = Language::Form::Text};

} // namespace stet
