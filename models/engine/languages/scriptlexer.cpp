#include "engine/languages/scriptlexer.h"

namespace stet {

Regions ScriptLexer::run() &&
{
    while (m_position < m_text.size())
        step();
    return std::move(m_regions);
}

void ScriptLexer::consume(std::size_t end, Region region)
{
    end = std::min(end, m_text.size());
    m_regions.mark({m_position, end}, region);
    m_position = end;
}

bool ScriptLexer::escapes(std::size_t offset, char quote) const
{
    return m_text[offset] == '\\' && (quote == '"' || at(m_text, m_position - 1) == '$');
}

std::size_t ScriptLexer::closingQuote(char quote) const
{
    std::size_t end = m_position + 1;
    while (end < m_text.size() && m_text[end] != quote)
        end += escapes(end, quote) ? 2 : 1;
    return end;
}

void ScriptLexer::commandStep()
{
    const char c = m_text[m_position];
    const bool beginsWord = isOneOf(at(m_text, m_position - 1), " \t\n;&|(@");
    if (c == '#' && beginsWord) {
        consume(findOrEnd(m_text, '\n', m_position), Region::Comment);
    } else if (c == '"') {
        lexExpandingString(closingQuote(c) + 1);
    } else if (c == '\'') {
        consume(closingQuote(c) + 1, Region::String);
    } else if (c == 'e' && beginsWord && lookingAt("echo ")) {
        m_position += std::string_view("echo ").size();
        lexExpandingString(skipForward(m_text, m_position, [](char b) { return !isOneOf(b, "\n\"'`;|&<>#()\\"); }));
    } else {
        m_position += c == '\\' ? 2 : 1;
    }
}

void ScriptLexer::lexExpandingString(std::size_t end)
{
    const std::string_view text = m_text.substr(0, end);
    m_regions.switchTo(m_position, Region::String);
    for (m_position = findOrEnd(text, '$', m_position); m_position < text.size();
         m_position = findOrEnd(text, '$', m_position)) {
        ++m_position;
        const std::size_t name = m_position;
        const bool isEscaped = at(text, name - 2) == '\\';
        if (isEscaped)
            continue;
        const std::size_t first = name + (isOneOf(at(text, name), "{(") ? 1 : 0);
        consume(skipForward(text, first, isNameChar), Region::Code);
        // What follows the name in braces is a default or a pattern, as in ${name:-value}.
        if (at(text, name) == '{')
            consume(std::max(m_position, skipForward(text, m_position, [](char c) { return !isOneOf(c, "}$\n"); })),
                    Region::Setting);
    }
    m_regions.switchTo(m_position, Region::Code);
}

} // namespace stet
