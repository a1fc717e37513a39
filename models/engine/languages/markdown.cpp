#include "engine/languages/markup.h"
#include "engine/languages/tokens.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// A tag of Liquid, Jinja or Hugo, with what it encloses if that is code.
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

/// The width of a list marker with its space, or zero.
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

/// `!!! note`, `??? tip` or `=== "Tab"`, whose indented body is prose.
bool opensAdmonition(std::string_view content) { return startsWithAny(content, "!!! |??? |???+ |=== \"", '|'); }

/// MyST fences its admonitions and captions as it does code: `{note}`.
bool isProseDirective(std::string_view info)
{
    const std::string_view name = slice(info, 1, info.find('}'));
    return info.starts_with('{') && (isAmong(name, admonitions) || name == "figure");
}

class MarkdownLexer {
public:
    MarkdownLexer(std::string_view text, bool isMdx) : m_text(text), m_isMdx(isMdx) {}

    Regions run() &&
    {
        frontMatter();
        forEachLine(m_text, [this](Range range) { readLine(range); });
        return std::move(m_regions);
    }

private:
    void frontMatter()
    {
        if ((m_text.starts_with("---") || m_text.starts_with("+++")) && isSpace(at(m_text, 3))) {
            const std::size_t end = m_text.find('\n' + std::string(m_text.substr(0, 3)), 3);
            m_done = end == npos ? 0 : end + 4;
            m_regions.mark({0, m_done}, Region::Setting);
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
        if (range.end <= m_done || content.empty() || openFence(range, content.substr(marker)))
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
        markInline(m_text, range, m_done, m_regions, m_isMdx ? endOfMdxInline : endOfMarkdownInline);
    }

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
    std::string_view m_fence;
    const Language *m_fenceLanguage = nullptr;
    std::size_t m_fenceBegin = 0;
    std::vector<std::string_view> m_proseFences;
    /// Where the last inline construct ended.
    std::size_t m_done = 0;
    std::size_t m_listIndent = 0;
    bool m_inParagraph = false;
    bool m_inModuleCode = false;
};

} // namespace

extern const Language markdownLanguage{
    .kinds = "md markdown mkd rmd qmd",
    .lex = [](std::string_view text) { return MarkdownLexer(text, false).run(); },
    .form = Language::Form::Manual,
    .grammars = "markdown",
    .looksUpLabels = true,
};

extern const Language mdxLanguage{
    .kinds = "mdx",
    .lex = [](std::string_view text) { return MarkdownLexer(text, true).run(); },
    .form = Language::Form::Manual,
    .grammars = "markdown",
    .looksUpLabels = true,
};

} // namespace stet
