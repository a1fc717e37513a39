#include "engine/text/lexers.h"
#include "engine/text/lines.h"

#include <utility>

namespace stet {

namespace {

/// How far an opening mark looks for its closer. Keeps unclosed marks from costing quadratic time.
constexpr std::size_t inlineReach = 600;

/// One past the closer, if the paragraph holds one nearby.
std::size_t endOfInline(std::string_view text, std::size_t from, std::string_view closer)
{
    const std::string_view nearby = slice(text, from, from + inlineReach);
    const std::size_t found = nearby.find(closer);
    const std::string_view inside = nearby.substr(0, found);
    return found == npos || inside.contains("\n\n") || inside.contains("\n\r\n") ? npos : from + found + closer.size();
}

std::size_t endOfBackticks(std::string_view text, std::size_t from)
{
    const std::size_t content = skipForward(text, from, [](char c) { return c == '`'; });
    const std::size_t end = content - from > 8 ? npos : endOfInline(text, content, slice(text, from, content));
    return end == npos ? content : end;
}

/// One past the Markdown construct that begins here and is not prose, or npos.
std::size_t endOfMarkdownInline(std::string_view text, std::size_t i)
{
    const char next = at(text, i + 1);
    switch (text[i]) {
    case '`':
        return endOfBackticks(text, i);
    case ']':
        return next == '(' ? endOfInline(text, i, ")") : next == '[' ? endOfInline(text, i + 1, "]") : npos;
    case '[':
        return next == '^' || next == '[' ? endOfInline(text, i, "]") : npos;
    case '{':
        return isOneOf(next, "{%#:") ? endOfInline(text, i, "}") : npos;
    case '$':
        return next == '$' ? endOfInline(text, i + 2, "$$") : npos;
    case '<':
        for (const std::string_view tag : {"code", "pre", "kbd", "tt", "script", "style"}) {
            if (text.substr(i + 1).starts_with(tag) && !isLetter(at(text, i + 1 + tag.size())))
                return findOrEnd(text, "</" + std::string(tag), i);
        }
        return isLetter(next) || next == '/' ? endOfInline(text, i, ">") : npos;
    default:
        return npos;
    }
}

std::size_t endOfRestInline(std::string_view text, std::size_t i)
{
    if (text[i] == '`')
        return endOfBackticks(text, i);
    const std::size_t nameEnd = isOneOf(text[i], "|:") ? skipForward(text, i + 1, isNameChar) : i;
    return nameEnd > i + 1 && at(text, nameEnd) == text[i] ? nameEnd + 1 : npos;
}

/// Marks the inline constructs that begin in a line. `done` is where the last one ended.
void markInline(std::string_view text, Range line, std::size_t &done, Regions &regions, auto endOfConstruct)
{
    for (std::size_t i = std::max(line.begin, done); i < line.end; ++i) {
        const std::size_t end = isLetter(text[i]) || text[i] == ' ' ? npos : endOfConstruct(text, i);
        if (end != npos) {
            regions.mark({i, end}, Region::Verbatim);
            done = end;
            i = end - 1;
        }
    }
}

std::size_t indentOf(std::string_view line)
{
    const std::string_view indent = line.substr(0, skipForward(line, 0, isBlank));
    return indent.size() + 3 * std::size_t(std::ranges::count(indent, '\t'));
}

/// The width of a list marker with its space, or zero.
std::size_t listMarkerSize(std::string_view content)
{
    const std::size_t digits = skipForward(content, 0, isDigit);
    return isOneOf(at(content, digits), digits ? ".)" : "-*+") && at(content, digits + 1) == ' ' ? digits + 2 : 0;
}

/// A line of example code in any language is verbatim, unless it is plainly a comment.
void markCodeLine(std::string_view text, Range line, Regions &regions)
{
    const std::string_view content = trimmed(line.in(text));
    const bool isComment = content.starts_with("// ") || content.starts_with("/* ")
        || (content.starts_with("# ") && isUpper(at(content, 2)) && isLower(at(content, 3)));
    regions.mark(line, isComment && std::ranges::count(content, ' ') > 3 ? Region::Comment : Region::Verbatim);
}

/// A code block is verbatim, but for its comments where its language is known.
void markCodeBlock(std::string_view text, Range block, Language language, Regions &regions)
{
    if (language > Language::Yaml) {
        forEachLine(block.in(text), [&](Range line) {
            markCodeLine(text, {block.begin + line.begin, block.begin + line.end}, regions);
        });
        return;
    }
    const Regions code = lexRegions(language, block.in(text));
    for (const auto &[begin, region] : code.spans())
        regions.switchTo(block.begin + begin, region == Region::Comment ? region : Region::Verbatim);
    regions.switchTo(block.end, Region::Verbatim);
}

Regions proseRegions()
{
    Regions regions;
    regions.switchTo(0, Region::Prose);
    return regions;
}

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

} // namespace

Regions lexMarkdown(std::string_view text)
{
    Regions regions = proseRegions();
    std::string_view fence;
    Language fenceLanguage = Language::Other;
    std::size_t fenceBegin = 0;
    std::size_t done = 0;
    std::size_t listIndent = 0;
    bool inParagraph = false;
    if ((text.starts_with("---") || text.starts_with("+++")) && isSpace(at(text, 3))) {
        const std::size_t end = text.find('\n' + std::string(text.substr(0, 3)), 3);
        done = end == npos ? 0 : end + 4;
        regions.mark({0, done}, Region::Setting);
    }
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        const std::string_view content = line.substr(skipForward(line, 0, [](char c) { return isOneOf(c, " \t>"); }));
        const std::size_t marker = listMarkerSize(content);
        const std::string_view item = content.substr(marker);
        const bool wasInParagraph = std::exchange(inParagraph, false);
        if (!fence.empty()) {
            if (content.starts_with(fence) && content.find_first_not_of("`~ \t") == npos) {
                markCodeBlock(text, {fenceBegin, range.begin}, fenceLanguage, regions);
                regions.switchTo(range.end, Region::Prose);
                fence = {};
            }
        } else if (range.end <= done || content.empty()) {
            return;
        } else if (const std::size_t size = skipForward(item, 0, [&](char c) { return c == item[0]; });
                   isOneOf(at(item, 0), "`~") && size >= 3 && item.find('`', size) == npos) {
            fence = item.substr(0, size);
            fenceLanguage = languageNamed(trimmed(item.substr(size)));
            fenceBegin = range.end;
            regions.switchTo(range.begin, Region::Verbatim);
        } else if ((indentOf(line) >= listIndent + 4 && !wasInParagraph)
                   || (content.starts_with('[') && !content.starts_with("[^") && content.contains("]: "))) {
            markCodeLine(text, range, regions);
        } else {
            if (marker > 0 || (!wasInParagraph && indentOf(line) < listIndent))
                listIndent = indentOf(line) + marker;
            inParagraph = !content.starts_with('#');
            markInline(text, range, done, regions, endOfMarkdownInline);
        }
    });
    return regions;
}

Regions lexRest(std::string_view text)
{
    constexpr std::string_view rawDirectives
        = "code code-block sourcecode literalinclude include math raw toctree doctest testcode testoutput testsetup "
          "graphviz digraph autosummary parsed-literal productionlist ipython plot kernel-render kernel-doc";
    constexpr std::string_view textDirectives
        = "note warning tip hint important caution attention danger error admonition seealso topic rubric todo";
    Regions regions = proseRegions();
    std::size_t literalParentIndent = npos;
    std::size_t done = 0;
    bool inDoctest = false;
    forEachLine(text, [&](Range range) {
        const std::string_view content = trimmed(range.in(text));
        const std::size_t indent = indentOf(range.in(text));
        inDoctest = content.starts_with(">>>") || (inDoctest && !content.empty());
        if (content.empty() || range.end <= done)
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
        if (isOption || content.starts_with(".. _") || (!directive.empty() && !isAmong(directive, textDirectives)))
            regions.mark(range, Region::Verbatim);
        else
            markInline(text, range, done, regions, endOfRestInline);
    });
    return regions;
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

Regions lexPlainText(std::string_view text)
{
    Regions regions = proseRegions();
    forEachLine(text, [&](Range range) {
        const std::string_view content = trimmed(range.in(text));
        if (content.starts_with("$ ") || content.starts_with(">>> "))
            regions.mark(range, Region::Verbatim);
    });
    return regions;
}

} // namespace stet
