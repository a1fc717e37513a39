#include "engine/languages/codelexer.h"
#include "engine/languages/scopes.h"
#include "engine/languages/scriptlexer.h"

#include <map>

namespace stet {

namespace {

class ShellLexer : public ScriptLexer {
public:
    using ScriptLexer::ScriptLexer;

private:
    void step() override
    {
        if (m_text[m_at] == '<' && sees("<<"))
            noteHereDocument();
        else if (m_text[m_at] == '\n' && !m_hereMarker.empty())
            hereDocument();
        else
            commandStep();
    }

    /// A command inside double quotes may have quotes of its own.
    std::size_t closingQuote(char quote) const override
    {
        int commands = 0;
        std::size_t end = m_at + 1;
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

    std::string_view m_hereMarker;
};

/// The commands whose name a variable completes, as in `"cmd_$1"` and `"$@"`, by what stands before the variable.
std::map<std::string_view, Range> computedCommandsIn(std::string_view text)
{
    std::map<std::string_view, Range> commands;
    for (std::size_t dollar = text.find('$'); dollar != npos; dollar = text.find('$', dollar + 1)) {
        const std::size_t end = dollar - std::size_t(at(text, dollar - 1) == '"');
        const std::size_t begin = skipBack(text, end, isNameChar);
        const char before = at(text, skipBack(text, begin, [](char c) { return isBlank(c) || c == '"'; }) - 1);
        const bool isWhole = begin == end && isOneOf(at(text, dollar + 1), "@1") && isOneOf(before, "\n;)");
        if (isWhole || at(text, end - 1) == '_')
            commands.emplace(slice(text, begin, end), Range{begin, dollar + 2});
    }
    return commands;
}

void noteComputedCall(std::string_view text, const NameInCode &name, const std::map<std::string_view, Range> &computed,
                      NameUse &use)
{
    if (!name.isBefore("()") && name.previousToken != "function")
        return;
    for (std::size_t size = 0; size < name.name.size(); ++size) {
        if (const auto command = computed.find(name.name.substr(0, size)); command != computed.end())
            use.reflectsIn(NameUse::Reflector::Introspection, text, command->second);
    }
}

void readShellScopes(const SourceText &source, std::span<NameUse *> uses)
{
    const auto computed = computedCommandsIn(source.text);
    for (NameUse *use : uses) {
        const NameInCode name(source.text, use->offset);
        const bool isSet = at(source.text, name.range.end) == '=' || name.isBefore("()")
            || isAmong(name.previousToken, "for local read function declare");
        // Such a variable stands among awk's own names.
        const bool isGivenToAwk = source.text.substr(0, use->offset).ends_with(" -v ");
        if (std::ranges::none_of(name.name, isLower) || name.previousToken == "export")
            use->role = Role::Environment;
        else if (isSet && name.previous != '-' && !isGivenToAwk)
            use->role = Role::Internal; // Another script may source this one.
        else if (isGivenToAwk || isOneOf(at(source.text, use->offset - 1), "-/.")
                 || isOneOf(at(source.text, name.range.end), "-/."))
            use->role = Role::Unknown;
        noteComputedCall(source.text, name, computed, *use);
    }
}

} // namespace

extern const Language shellLanguage{
    .kinds = "sh bash zsh ksh dash bats shell",
    .lex = lexWith<ShellLexer>,
    .names = {.family = "shell", .readScopes = readShellScopes},
};

} // namespace stet
