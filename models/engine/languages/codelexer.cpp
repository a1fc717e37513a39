#include "engine/languages/codelexer.h"

#include "engine/languages/markup.h"

namespace stet {

Regions CodeLexer::run() &&
{
    code();
    return std::move(m_regions);
}

void CodeLexer::code()
{
    for (int braces = 0; (m_at = nextMark(isEmbedded())) < m_text.size();) {
        const char mark = m_text[m_at];
        braces += int(mark == '{') - int(mark == '}');
        if (isEmbedded() && braces < 0)
            return;
        const std::size_t start = m_at;
        construct(mark);
        m_at = std::max(m_at, start + 1);
    }
}

std::size_t CodeLexer::endOfCodeBefore() const
{
    constexpr int mostComments = 200;
    std::size_t end = skipBack(m_text, m_at, isSpace);
    for (int skipped = 0; end > 0 && skipped < mostComments && m_regions.at(end - 1) == Region::Comment; ++skipped)
        end = skipBack(m_text, m_regions.rangeAt(end - 1).begin, isSpace);
    return end;
}

void CodeLexer::take(std::size_t end, Region region)
{
    m_regions.switchTo(m_at, region);
    m_at = std::min(end, m_text.size());
    m_regions.switchTo(m_at, Region::Code);
}

void CodeLexer::takeThrough(std::string_view closer, std::size_t from, Region region)
{
    take(findOrEnd(m_text, closer, from) + closer.size(), region);
}

void CodeLexer::literal(const Literal &form)
{
    const std::string_view closer = form.closer.empty() ? form.quote : form.closer;
    const bool doublesBraces = form.codeOpener == "{";
    const bool mayInterpolate = !form.codeOpener.empty();
    m_regions.switchTo(m_at, form.region);
    m_at += form.quote.size();
    while (m_at < m_text.size()) {
        const char c = m_text[m_at];
        if (c == closer[0] && sees(closer)) {
            m_at += closer.size();
            break;
        }
        if (c == '\n' && !form.spansLines)
            break;
        if (c == '\\' && form.hasEscapes)
            m_at += sees("\\\r\n") ? 3 : doublesBraces && sees("\\{") ? 1 : 2;
        else if (doublesBraces && sees("{{"))
            m_at += 2;
        else if (!mayInterpolate || !interpolation(form))
            ++m_at;
    }
    m_at = std::min(m_at, m_text.size());
    m_regions.switchTo(m_at, Region::Code);
}

void CodeLexer::dollarString(bool interpolates)
{
    const bool isRaw = sees(R"(""")");
    literal({.quote = m_text.substr(m_at, isRaw ? 3 : 1),
             .spansLines = isRaw,
             .codeOpener = interpolates ? "${" : "",
             .hasEscapes = !isRaw,
             .nameSigil = interpolates ? '$' : '\0'});
    // A raw string may end in quotes of its own.
    if (isRaw)
        take(skipForward(m_text, m_at, [](char c) { return c == '"'; }), Region::String);
}

bool CodeLexer::interpolation(const Literal &form)
{
    if (m_text[m_at] == form.codeOpener[0] && sees(form.codeOpener)) {
        embeddedCode(m_at + form.codeOpener.size(), form.region);
        return true;
    }
    if (!form.nameSigil || m_text[m_at] != form.nameSigil || !isNameChar(at(m_text, m_at + 1)))
        return false;
    const std::size_t name = m_at + 1;
    m_at = skipForward(m_text, name, isNameChar);
    m_regions.mark({name, m_at}, Region::Code);
    return true;
}

void CodeLexer::hereDocument(std::string_view marker, std::string_view codeOpener, char nameSigil)
{
    const auto endsHere = [&] {
        const std::string_view line = m_text.substr(skipForward(m_text, m_at + 1, isBlank));
        return line.starts_with(marker) && !isNameChar(at(line, marker.size()));
    };
    const Literal form{.codeOpener = codeOpener, .nameSigil = nameSigil};
    m_regions.switchTo(m_at, Region::String);
    while (m_at < m_text.size() && !(m_text[m_at] == '\n' && endsHere())) {
        if (codeOpener.empty() || at(m_text, m_at - 1) == '\\' || !interpolation(form))
            ++m_at;
    }
    take(skipForward(m_text, m_at + 1, isBlank) + marker.size(), Region::Verbatim);
}

void CodeLexer::embeddedCode(std::size_t from, Region outer)
{
    // Deeper templates are taken as plain strings, so that input cannot exhaust the stack.
    constexpr int maxNesting = 40;
    m_at = from;
    if (m_nesting >= maxNesting)
        return;
    m_regions.switchTo(m_at, Region::Code);
    ++m_nesting;
    code();
    --m_nesting;
    m_regions.switchTo(m_at, outer);
}

bool CodeLexer::plainConstruct()
{
    if (sees("//"))
        take(endOfLine(), Region::Comment);
    else if (sees("/*"))
        takeThrough("*/", m_at + 2, Region::Comment);
    else if (isOneOf(m_text[m_at], "\"'"))
        literal({m_text.substr(m_at, 1)});
    else
        return false;
    return true;
}

void CodeLexer::docComment(std::size_t end, std::size_t (*endOfMarkup)(std::string_view, std::size_t))
{
    const std::string_view text = m_text.substr(0, end);
    std::size_t done = 0;
    m_regions.switchTo(m_at, Region::Comment);
    markInline(text, {m_at, text.size()}, done, m_regions, endOfMarkup);
    m_at = text.size();
    m_regions.switchTo(m_at, Region::Code);
}

std::size_t CodeLexer::endOfLinesThatBegin(std::string_view marks) const
{
    std::size_t end = endOfLine();
    while (slice(m_text, skipForward(m_text, end + 1, isBlank), npos).starts_with(marks))
        end = findOrEnd(m_text, '\n', end + 1);
    return end;
}

std::size_t CodeLexer::endOfNestingComment() const
{
    std::size_t end = m_at + 2;
    for (int depth = 1; depth > 0 && end < m_text.size();) {
        const std::string_view pair = m_text.substr(end, 2);
        depth += int(pair == "/*") - int(pair == "*/");
        end += pair == "/*" || pair == "*/" ? 2 : 1;
    }
    return end;
}

} // namespace stet
