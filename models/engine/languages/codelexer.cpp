#include "engine/languages/codelexer.h"

#include "engine/languages/markup.h"

namespace stet {

Regions CodeLexer::run() &&
{
    lexCode();
    return std::move(m_regions);
}

void CodeLexer::lexCode()
{
    int openBraces = 0;
    while (true) {
        m_position = nextTrigger(isEmbedded());
        if (m_position >= m_text.size())
            return;
        const char trigger = m_text[m_position];
        if (trigger == '{')
            ++openBraces;
        else if (trigger == '}')
            --openBraces;
        if (isEmbedded() && openBraces < 0)
            return;
        const std::size_t start = m_position;
        lexConstruct(trigger);
        m_position = std::max(m_position, start + 1);
    }
}

std::size_t CodeLexer::endOfCodeBefore() const
{
    constexpr int mostComments = 200;
    std::size_t end = skipBack(m_text, m_position, isSpace);
    for (int skipped = 0; end > 0 && skipped < mostComments && m_regions.at(end - 1) == Region::Comment; ++skipped)
        end = skipBack(m_text, m_regions.rangeAt(end - 1).begin, isSpace);
    return end;
}

void CodeLexer::consume(std::size_t end, Region region)
{
    m_regions.switchTo(m_position, region);
    m_position = std::min(end, m_text.size());
    m_regions.switchTo(m_position, Region::Code);
}

void CodeLexer::consumeThrough(std::string_view closer, std::size_t from, Region region)
{
    consume(findOrEnd(m_text, closer, from) + closer.size(), region);
}

void CodeLexer::lexLiteral(const LiteralSyntax &syntax)
{
    const std::string_view closer = syntax.closer.empty() ? syntax.quote : syntax.closer;
    const bool doublesBraces = syntax.codeOpener == "{";
    const bool mayInterpolate = !syntax.codeOpener.empty();
    m_regions.switchTo(m_position, syntax.region);
    m_position += syntax.quote.size();
    while (m_position < m_text.size()) {
        const char c = m_text[m_position];
        if (c == closer[0] && lookingAt(closer)) {
            m_position += closer.size();
            break;
        }
        if (c == '\n' && !syntax.spansLines)
            break;
        if (c == '\\' && syntax.hasEscapes) {
            if (lookingAt("\\\r\n"))
                m_position += 3;
            else if (doublesBraces && lookingAt("\\{")) // A backslash does not escape this brace.
                m_position += 1;
            else
                m_position += 2;
        } else if (doublesBraces && lookingAt("{{")) {
            m_position += 2;
        } else if (!mayInterpolate || !lexInterpolation(syntax)) {
            ++m_position;
        }
    }
    m_position = std::min(m_position, m_text.size());
    m_regions.switchTo(m_position, Region::Code);
}

void CodeLexer::lexDollarString(bool interpolates)
{
    const bool isRaw = lookingAt(R"(""")");
    lexLiteral({.quote = m_text.substr(m_position, isRaw ? 3 : 1),
                .spansLines = isRaw,
                .codeOpener = interpolates ? "${" : "",
                .hasEscapes = !isRaw,
                .nameSigil = interpolates ? '$' : '\0'});
    // The content of a raw string may end in quotes, so more than three can follow it.
    if (isRaw)
        consume(skipForward(m_text, m_position, [](char c) { return c == '"'; }), Region::String);
}

bool CodeLexer::lexInterpolation(const LiteralSyntax &syntax)
{
    if (m_text[m_position] == syntax.codeOpener[0] && lookingAt(syntax.codeOpener)) {
        lexEmbeddedCode(m_position + syntax.codeOpener.size(), syntax.region);
        return true;
    }
    if (!syntax.nameSigil || m_text[m_position] != syntax.nameSigil || !isNameChar(at(m_text, m_position + 1)))
        return false;
    const std::size_t name = m_position + 1;
    m_position = skipForward(m_text, name, isNameChar);
    m_regions.mark({name, m_position}, Region::Code);
    return true;
}

void CodeLexer::lexHereDocument(std::string_view marker, std::string_view codeOpener, char nameSigil)
{
    const auto endsHere = [&] {
        const std::string_view line = m_text.substr(skipForward(m_text, m_position + 1, isBlank));
        return line.starts_with(marker) && !isNameChar(at(line, marker.size()));
    };
    const LiteralSyntax syntax{.codeOpener = codeOpener, .nameSigil = nameSigil};
    m_regions.switchTo(m_position, Region::String);
    while (m_position < m_text.size() && !(m_text[m_position] == '\n' && endsHere())) {
        if (codeOpener.empty() || at(m_text, m_position - 1) == '\\' || !lexInterpolation(syntax))
            ++m_position;
    }
    consume(skipForward(m_text, m_position + 1, isBlank) + marker.size(), Region::Verbatim);
}

void CodeLexer::lexEmbeddedCode(std::size_t from, Region outer)
{
    // Interpolations that nest deeper are taken as plain text, so that no input can exhaust the stack.
    constexpr int maxNesting = 40;
    m_position = from;
    if (m_nesting >= maxNesting)
        return;
    m_regions.switchTo(m_position, Region::Code);
    ++m_nesting;
    lexCode();
    --m_nesting;
    m_regions.switchTo(m_position, outer);
}

bool CodeLexer::lexCStyleConstruct()
{
    if (lookingAt("//"))
        consume(endOfLine(), Region::Comment);
    else if (lookingAt("/*"))
        consumeThrough("*/", m_position + 2, Region::Comment);
    else if (isOneOf(m_text[m_position], "\"'"))
        lexLiteral({m_text.substr(m_position, 1)});
    else
        return false;
    return true;
}

void CodeLexer::lexDocComment(std::size_t end, std::size_t (*endOfMarkup)(std::string_view, std::size_t))
{
    const std::string_view text = m_text.substr(0, end);
    std::size_t lexedUpTo = 0;
    m_regions.switchTo(m_position, Region::Comment);
    markInline(text, {m_position, text.size()}, lexedUpTo, m_regions, endOfMarkup);
    m_position = text.size();
    m_regions.switchTo(m_position, Region::Code);
}

std::size_t CodeLexer::endOfLinesThatBegin(std::string_view prefix) const
{
    std::size_t end = endOfLine();
    while (slice(m_text, skipForward(m_text, end + 1, isBlank), npos).starts_with(prefix))
        end = findOrEnd(m_text, '\n', end + 1);
    return end;
}

std::size_t CodeLexer::endOfNestingComment() const
{
    std::size_t end = m_position + 2;
    for (int depth = 1; depth > 0 && end < m_text.size();) {
        const std::string_view pair = m_text.substr(end, 2);
        if (pair == "/*" || pair == "*/") {
            depth += pair == "/*" ? 1 : -1;
            end += 2;
        } else {
            ++end;
        }
    }
    return end;
}

} // namespace stet
