#include "engine/text/lexers.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// Finds comments and strings in shell, CMake and make, where variables expand inside strings.
class ScriptLexer {
public:
    ScriptLexer(Language language, std::string_view text) : m_language(language), m_text(text) {}

    Regions run() &&
    {
        while (m_at < m_text.size())
            step();
        return std::move(m_regions);
    }

private:
    bool sees(std::string_view bytes) const { return slice(m_text, m_at, npos).starts_with(bytes); }

    void take(std::size_t end, Region region)
    {
        end = std::min(end, m_text.size());
        m_regions.mark({m_at, end}, region);
        m_at = end;
    }

    /// Only the shell lets a quote run past the end of its line.
    std::size_t closingQuote(char quote) const
    {
        int commands = 0;
        std::size_t end = m_at + 1;
        for (; end < m_text.size(); ++end) {
            const char c = m_text[end];
            if ((c == quote && commands == 0) || (c == '\n' && (m_language == Language::Make)))
                break;
            if (c == '\\' && (quote == '"' || at(m_text, m_at - 1) == '$'))
                ++end;
            else if (m_language == Language::Shell && quote == '"' && c == '(' && (commands || m_text[end - 1] == '$'))
                ++commands;
            else if (c == ')' && commands > 0)
                --commands;
        }
        return end;
    }

    void step()
    {
        const char c = m_text[m_at];
        const bool beginsWord = isOneOf(at(m_text, m_at - 1), " \t\n;&|(@");
        if (c == '\\') {
            m_at += 2;
        } else if (c == '#' && (beginsWord || m_language == Language::CMake)) {
            const std::size_t bracketEnd = endOfBracket(m_at + 1);
            take(bracketEnd != npos ? bracketEnd : findOrEnd(m_text, '\n', m_at), Region::Comment);
        } else if (c == '"') {
            expandingString(closingQuote(c) + 1);
        } else if (c == '\'' && m_language != Language::CMake) {
            take(closingQuote(c) + 1, Region::String);
        } else if (const std::size_t end = endOfBracket(m_at); end != npos) {
            take(end, Region::String);
        } else if (c == '<' && m_language == Language::Shell && sees("<<")) {
            noteHereDocument();
        } else if (c == '\n' && !m_hereMarker.empty()) {
            hereDocument();
        } else if (c == 'e' && beginsWord && m_language != Language::CMake && sees("echo ")) {
            m_at += 5;
            expandingString(skipForward(m_text, m_at, [](char b) { return !isOneOf(b, "\n\"'`;|&<>#()\\"); }));
        } else {
            ++m_at;
        }
    }

    /// CMake's [[...]] and [=[...]=].
    std::size_t endOfBracket(std::size_t from) const
    {
        if (m_language != Language::CMake || at(m_text, from) != '[')
            return npos;
        const std::size_t second = skipForward(m_text, from + 1, [](char c) { return c == '='; });
        if (at(m_text, second) != '[')
            return npos;
        const std::string closer = ']' + std::string(second - from - 1, '=') + ']';
        return findOrEnd(m_text, closer, second) + closer.size();
    }

    void expandingString(std::size_t end)
    {
        const std::string_view text = m_text.substr(0, end);
        m_regions.switchTo(m_at, Region::String);
        for (m_at = findOrEnd(text, '$', m_at); m_at < text.size(); m_at = findOrEnd(text, '$', m_at)) {
            const std::size_t name = ++m_at;
            if (at(text, name - 2) == '\\')
                continue;
            const std::size_t first = name + (isOneOf(at(text, name), "{(") ? 1 : 0);
            take(skipForward(text, first, isNameChar), Region::Code);
        }
        m_regions.switchTo(m_at, Region::Code);
    }

    void noteHereDocument()
    {
        m_at += 2;
        const std::size_t begin = skipForward(m_text, m_at, [](char c) { return isOneOf(c, "- \t'\"\\"); });
        const std::size_t end = skipForward(m_text, begin, isNameChar);
        const std::string_view before = lineAround(m_text, m_at, 200).in(m_text);
        if (at(m_text, m_at - 3) == '<' || before.contains("((") || begin == end || isDigit(m_text[begin]))
            return;
        m_hereMarker = slice(m_text, begin, end);
        m_at = end + (isOneOf(at(m_text, end), "'\"") ? 1 : 0);
    }

    void hereDocument()
    {
        std::size_t line = m_at + 1;
        while (line < m_text.size() && trimmed(slice(m_text, line, findOrEnd(m_text, '\n', line))) != m_hereMarker)
            line = findOrEnd(m_text, '\n', line) + 1;
        m_hereMarker = {};
        expandingString(line);
    }

    Language m_language;
    std::string_view m_text;
    Regions m_regions;
    std::size_t m_at = 0;
    std::string_view m_hereMarker;
};

} // namespace

Regions lexScript(Language language, std::string_view text) { return ScriptLexer(language, text).run(); }

} // namespace stet
