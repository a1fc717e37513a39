#include "engine/languages/markup.h"

namespace stet {

namespace {

/// One past the LaTeX command that begins here, with those of its arguments that are not text.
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
        const char mark = at(text, end);
        return mark == '(' ? findOrEnd(text, "\\)", end) : mark == '[' ? findOrEnd(text, "\\]", end) : end + 1;
    }
    if (name == "verb" || (name == "lstinline" && !isOneOf(at(text, end), "{[")))
        return findOrEnd(text, at(text, end), end + 1) + 1;
    const std::string_view environment = slice(text, end + 1, skipForward(text, end + 1, isLetter));
    if (name == "begin" && isAmong(environment, rawEnvironments))
        return findOrEnd(text, "\\end{" + std::string(environment), end);
    end += at(text, end) == '*' ? 1 : 0;
    for (int depth = 0; !isAmong(name, textCommands) && end < text.size(); ++end) {
        if (depth == 0 && !isOneOf(text[end], "{["))
            break;
        depth += int(isOneOf(text[end], "{[")) - int(isOneOf(text[end], "}]"));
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
