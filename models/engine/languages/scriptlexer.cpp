#include "engine/languages/scriptlexer.h"

namespace stet {

Regions ScriptLexer::run() &&
{
    while (m_at < m_text.size())
        step();
    return std::move(m_regions);
}

void ScriptLexer::take(std::size_t end, Region region)
{
    end = std::min(end, m_text.size());
    m_regions.mark({m_at, end}, region);
    m_at = end;
}

bool ScriptLexer::escapes(std::size_t offset, char quote) const
{
    return m_text[offset] == '\\' && (quote == '"' || at(m_text, m_at - 1) == '$');
}

std::size_t ScriptLexer::closingQuote(char quote) const
{
    std::size_t end = m_at + 1;
    while (end < m_text.size() && m_text[end] != quote)
        end += escapes(end, quote) ? 2 : 1;
    return end;
}

void ScriptLexer::commandStep()
{
    const char c = m_text[m_at];
    const bool beginsWord = isOneOf(at(m_text, m_at - 1), " \t\n;&|(@");
    if (c == '#' && beginsWord) {
        take(findOrEnd(m_text, '\n', m_at), Region::Comment);
    } else if (c == '"') {
        expandingString(closingQuote(c) + 1);
    } else if (c == '\'') {
        take(closingQuote(c) + 1, Region::String);
    } else if (c == 'e' && beginsWord && sees("echo ")) {
        m_at += 5;
        expandingString(skipForward(m_text, m_at, [](char b) { return !isOneOf(b, "\n\"'`;|&<>#()\\"); }));
    } else {
        m_at += c == '\\' ? 2 : 1;
    }
}

void ScriptLexer::expandingString(std::size_t end)
{
    const std::string_view text = m_text.substr(0, end);
    m_regions.switchTo(m_at, Region::String);
    for (m_at = findOrEnd(text, '$', m_at); m_at < text.size(); m_at = findOrEnd(text, '$', m_at)) {
        const std::size_t name = ++m_at;
        if (at(text, name - 2) == '\\')
            continue;
        const std::size_t first = name + (isOneOf(at(text, name), "{(") ? 1 : 0);
        take(skipForward(text, first, isNameChar), Region::Code);
        // What follows the name in braces is a default or a pattern, as in ${name:-value}.
        if (at(text, name) == '{')
            take(std::max(m_at, skipForward(text, m_at, [](char c) { return !isOneOf(c, "}$\n"); })), Region::Setting);
    }
    m_regions.switchTo(m_at, Region::Code);
}

} // namespace stet
