#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/scriptlexer.h"
#include "engine/languages/tokens.h"

#include <map>

namespace stet {

namespace {

class ShellLexer : public ScriptLexer {
public:
    using ScriptLexer::ScriptLexer;

private:
    void step() override
    {
        if (m_text[m_position] == '<' && lookingAt("<<"))
            noteHereDocument();
        else if (m_text[m_position] == '\n' && !m_hereMarker.empty())
            lexHereDocument();
        else
            commandStep();
    }

    /// A command inside double quotes may have quotes of its own, as in "$(basename "$path")".
    std::size_t closingQuote(char quote) const override
    {
        int commands = 0;
        std::size_t end = m_position + 1;
        for (; end < m_text.size() && (m_text[end] != quote || commands > 0); ++end) {
            if (escapes(end, quote))
                ++end;
            else if (quote == '"' && m_text[end] == '(' && (commands || m_text[end - 1] == '$'))
                ++commands;
            else if (m_text[end] == ')' && commands > 0)
                --commands;
        }
        return end;
    }

    /// Remembers the marker of an opener such as `<<END`. The body begins on the next line.
    void noteHereDocument()
    {
        m_position += 2;
        const std::size_t begin = skipForward(m_text, m_position, [](char c) { return isOneOf(c, "- \t'\"\\"); });
        const std::size_t end = skipForward(m_text, begin, [](char c) { return isNameChar(c) || c == '-'; });
        const std::string_view before = lineAround(m_text, m_position, 200).in(m_text);
        // `<<<` gives a string, and `$((a << 2))` shifts a number.
        const bool isOtherOperator = at(m_text, m_position - 3) == '<' || before.contains("((");
        if (isOtherOperator || begin == end || isDigit(m_text[begin]))
            return;
        m_hereMarker = slice(m_text, begin, end);
        m_position = end + (isOneOf(at(m_text, end), "'\"") ? 1 : 0);
    }

    void lexHereDocument()
    {
        std::size_t line = m_position + 1;
        while (line < m_text.size() && trimmed(slice(m_text, line, findOrEnd(m_text, '\n', line))) != m_hereMarker)
            line = findOrEnd(m_text, '\n', line) + 1;
        m_hereMarker = {};
        lexExpandingString(line);
    }

    /// The marker that ends the here-document which is still to come, or nothing.
    std::string_view m_hereMarker;
};

/// A name in capitals comes from the environment. Any other is the script's own, but another script may source it.
Role roleOfShellName(std::string_view name)
{
    return std::ranges::none_of(name, isLower) ? Role::Environment : Role::Internal;
}

} // namespace

extern const Language shellLanguage{
    .kinds = "sh bash zsh ksh dash bats shell",
    .lex = lexWith<ShellLexer>,
    .grammars = ":zsh :bats bash",
    .names = {.family = "shell", .roleOfName = roleOfShellName, .scopesDynamically = true},
};

} // namespace stet
