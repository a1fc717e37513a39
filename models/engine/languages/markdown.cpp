#include "engine/languages/markup.h"
#include "engine/languages/tokens.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// The end of the Liquid, Jinja or Hugo tag that begins here, or npos. If it opens a listing, as `{% highlight c %}`
/// does, the listing is included.
std::size_t endOfTemplateTag(std::string_view text, std::size_t i)
{
    constexpr std::size_t longestListing = 20'000;
    const std::size_t end = endOfInline(text, i, "}");
    const std::string_view name = tokenAt(text, skipForward(text, i, [](char c) { return isOneOf(c, "{%<- "); }));
    if (end == npos || !isAmong(name, "highlight code codeblock sourcecode mermaid"))
        return end;
    const std::string_view rest = slice(text, end, end + longestListing);
    const std::size_t closer = std::min(rest.find("end" + std::string(name)), rest.find('/' + std::string(name)));
    return closer == npos ? end : findOrEnd(text, '}', end + closer);
}

/// The end of the inline construct that begins here and is not prose, or npos.
std::size_t endOfMarkdownInline(std::string_view text, std::size_t i)
{
    const char next = at(text, i + 1);
    switch (text[i]) {
    case '`':
        return endOfBackticks(text, i);
    case ']':
        if (next == '(')
            return endOfInline(text, i, ")");
        return next == '[' ? endOfInline(text, i + 1, "]") : npos;
    case '[':
        return next == '^' || next == '[' ? endOfInline(text, i, "]") : npos;
    case '{':
        return isOneOf(next, "{%#:") ? endOfTemplateTag(text, i) : npos;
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

/// The width of the list marker that the text begins with, such as `- ` or `12. `, with its space. Zero if there is
/// none.
std::size_t listMarkerSize(std::string_view content)
{
    const std::size_t digits = skipForward(content, 0, isDigit);
    return isOneOf(at(content, digits), digits ? ".)" : "-*+") && at(content, digits + 1) == ' ' ? digits + 2 : 0;
}

/// In MDX, braces hold an expression.
std::size_t endOfMdxInline(std::string_view text, std::size_t i)
{
    return text[i] == '{' ? endOfInline(text, i, "}") : endOfMarkdownInline(text, i);
}

/// Whether the line is MkDocs' `!!! note`, `??? tip` or `=== "Tab"`, whose indented body is prose and not code.
bool opensAdmonition(std::string_view content) { return startsWithAny(content, "!!! |??? |???+ |=== \"", '|'); }

/// Whether the info string after a fence, such as `{note}`, makes it one of MyST's blocks of prose.
bool isProseDirective(std::string_view info)
{
    const std::string_view name = slice(info, 1, info.find('}'));
    return info.starts_with('{') && (isAmong(name, admonitions) || name == "figure");
}

/// Lexes Markdown and MDX line by line. It is quick and approximate: where it matters, md4c corrects it
/// (syntax/places.h).
class MarkdownLexer {
public:
    MarkdownLexer(std::string_view text, bool isMdx) : m_text(text), m_isMdx(isMdx) {}

    Regions run() &&
    {
        lexFrontMatter();
        forEachLine(m_text, [this](Range range) { readLine(range); });
        return std::move(m_regions);
    }

private:
    /// Marks the YAML or TOML settings that a page may begin with, between `---` or `+++` lines.
    void lexFrontMatter()
    {
        if ((m_text.starts_with("---") || m_text.starts_with("+++")) && isSpace(at(m_text, 3))) {
            const std::size_t end = m_text.find('\n' + std::string(m_text.substr(0, 3)), 3);
            m_lexedUpTo = end == npos ? 0 : end + 4;
            m_regions.mark({0, m_lexedUpTo}, Region::Setting);
        }
    }

    void readLine(Range range)
    {
        const std::string_view line = range.in(m_text);
        const std::string_view content = line.substr(skipForward(line, 0, [](char c) { return isOneOf(c, " \t>"); }));
        const std::size_t marker = listMarkerSize(content);
        const bool wasInParagraph = std::exchange(m_inParagraph, false);
        const bool beginsModuleCode
            = m_isMdx && !wasInParagraph && (line.starts_with("import ") || line.starts_with("export "));
        m_inModuleCode = m_fence.empty() && !content.empty() && (m_inModuleCode || beginsModuleCode);
        if (!m_fence.empty()) {
            closeFence(range, content);
            return;
        }
        if (range.end <= m_lexedUpTo || content.empty())
            return;
        if (openFence(range, content.substr(marker)))
            return;
        const bool isIndentedCode = indentOf(line) >= m_listIndent + 4 && !wasInParagraph && !m_isMdx;
        const bool definesLink = content.starts_with('[') && !content.starts_with("[^") && content.contains("]: ");
        const bool isOption = !m_proseFences.empty() && content.starts_with(':');
        if (isIndentedCode || definesLink || isOption || m_inModuleCode) {
            markCodeLine(m_text, range, m_regions);
            return;
        }
        if (opensAdmonition(content))
            m_listIndent = indentOf(line) + 4;
        else if (marker > 0 || (!wasInParagraph && indentOf(line) < m_listIndent))
            m_listIndent = indentOf(line) + marker;
        m_inParagraph = !content.starts_with('#');
        markInline(m_text, range, m_lexedUpTo, m_regions, m_isMdx ? endOfMdxInline : endOfMarkdownInline);
    }

    /// Handles a line that is a fence, outside a block of code. Returns false if it is none.
    bool openFence(Range range, std::string_view item)
    {
        const std::size_t size = skipForward(item, 0, [&](char c) { return c == item[0]; });
        if (!isOneOf(at(item, 0), "`~") || size < 3 || item.find('`', size) != npos)
            return false;
        const std::string_view info = trimmed(item.substr(size));
        if (isProseDirective(info)) {
            m_proseFences.push_back(item.substr(0, size));
        } else if (!m_proseFences.empty() && trimmed(item) == m_proseFences.back()) {
            m_proseFences.pop_back();
        } else {
            m_fence = item.substr(0, size);
            m_fenceLanguage = &languageNamed(info);
            m_fenceBegin = range.end;
            m_regions.switchTo(range.begin, Region::Verbatim);
            markOptions(m_text, range, m_regions);
        }
        return true;
    }

    /// Ends the block of code if this line is its closing fence.
    void closeFence(Range range, std::string_view content)
    {
        if (!content.starts_with(m_fence) || content.find_first_not_of("`~ \t") != npos)
            return;
        markCodeBlock(m_text, {m_fenceBegin, range.begin}, *m_fenceLanguage, m_regions);
        m_regions.switchTo(range.end, Region::Prose);
        m_fence = {};
    }

    std::string_view m_text;
    bool m_isMdx;
    Regions m_regions = proseRegions();
    /// The backticks or tildes that opened the current block of code. Empty outside one.
    std::string_view m_fence;
    const Language *m_fenceLanguage = nullptr;
    std::size_t m_fenceBegin = 0;
    /// The fences of the open MyST blocks of prose, the innermost last.
    std::vector<std::string_view> m_proseFences;
    /// The end of the front matter or of the last inline construct.
    std::size_t m_lexedUpTo = 0;
    /// The column at which the content of the current list item begins. Four more make a line code.
    std::size_t m_listIndent = 0;
    bool m_inParagraph = false;
    /// The line belongs to an `import` or `export` statement of MDX.
    bool m_inModuleCode = false;
};

} // namespace

extern const Language markdownLanguage{
    .kinds = "md markdown mkd rmd qmd",
    .lex = [](std::string_view text) { return MarkdownLexer(text, false).run(); },
    .form = Language::Form::Manual,
    .grammars = "markdown",
    .hasReferenceLinks = true,
};

extern const Language mdxLanguage{
    .kinds = "mdx",
    .lex = [](std::string_view text) { return MarkdownLexer(text, true).run(); },
    .form = Language::Form::Manual,
    .grammars = "markdown",
    .hasReferenceLinks = true,
};

} // namespace stet
