#include "engine/prose/mentions.h"

#include "engine/text/lines.h"

#include <utility>

namespace stet {

namespace {

constexpr std::string_view parameterCommands = "param arg argument";
constexpr std::string_view commandsWithColon = "param return returns note todo see brief author deprecated since";
constexpr std::string_view parameterHeadings = "Args: Arguments: Parameters: Params: Parameters";

constexpr bool isCommentMargin(char c)
{
    return isBlank(c) || c == '*' || c == '/' || c == '#' || c == '!' || c == '"';
}

Range nameAt(std::string_view line, std::size_t begin) { return {begin, skipForward(line, begin, isNameChar)}; }

/// `@param[in] name`, `@param {type} name`, `@param type $name`
Range nameAfterCommand(std::string_view line, std::size_t from)
{
    for (const std::string_view brackets : {"[]", "{}"}) {
        const std::size_t next = skipForward(line, from, isBlank);
        from = at(line, next) == brackets[0] && (brackets == "{}" || containsAny(slice(line, next, next + 4), "in out"))
            ? findOrEnd(line, std::string{brackets[1], ' '}, next) + 1
            : from;
    }
    const std::size_t begin = skipForward(line, from, [](char c) { return isBlank(c) || isOneOf(c, "[`*&$"); });
    const std::size_t second = skipForward(line, findOrEnd(line, ' ', begin), isBlank);
    const Range name = nameAt(line, at(line, second) == '$' ? second + 1 : begin);
    return isOneOf(at(line, name.end), " \t\n:]`=,") && begin > from ? name : Range();
}

/// `:param name:`, `:param type name:`
Range nameInField(std::string_view line)
{
    const std::size_t end = line.find(':', 1);
    return end == npos || !line.starts_with(":param ") ? Range() : Range{skipBack(line, end, isNameChar), end};
}

/// "- `name`: ...", under any heading
Range nameOfItem(std::string_view line, char bullet)
{
    const std::size_t quote = line.starts_with("- ") ? 2 : 0;
    const Range name = nameAt(line, quote + 1);
    const std::string_view rest = slice(line, name.end, npos);
    const bool isItem = (quote > 0 || bullet == '*') && at(line, quote) == '`';
    return isItem && (rest.starts_with("`:") || rest.starts_with("` -")) ? name : Range();
}

Range taggedName(std::string_view line, char bullet)
{
    switch (line[0]) {
    case '@':
    case '\\': {
        const Range command = nameAt(line, 1);
        if (isAmong(command.in(line), parameterCommands))
            return nameAfterCommand(line, command.end);
        // The kernel's `@name: description`.
        return at(line, command.end) == ':' && !isAmong(lowered(command.in(line)), commandsWithColon) ? command
                                                                                                      : Range();
    }
    case ':':
        return nameInField(line);
    case '<':
        return line.starts_with("<param name=\"") ? nameAt(line, line.find('"') + 1) : Range();
    case '-':
    case '`':
        return nameOfItem(line, bullet);
    default:
        return {};
    }
}

/// The entries under `Args:`, or under an underlined `Parameters`.
class ParameterSection {
public:
    Range nameIn(std::string_view line, std::size_t indent)
    {
        if (isOneOf(line[0], "AP") && line.size() < 12 && isAmong(line, parameterHeadings)) {
            *this = {};
            m_isOpen = true;
            m_headingIndent = indent;
            return {};
        }
        if (!m_isOpen)
            return {};
        if (line.starts_with("---")) {
            m_isOpen = m_entryIndent == npos;
            m_isUnderlined = true;
            return {};
        }
        m_entryIndent = std::min(m_entryIndent, indent);
        m_isOpen = m_isUnderlined ? indent >= m_headingIndent : indent > m_headingIndent;
        const Range name = nameAt(line, 0);
        const std::string_view rest = trimmed(line.substr(name.end));
        const bool isEntry = (rest.starts_with(':') && (rest.size() > 1 || isLower(line[0])))
            || (rest.starts_with('(') && rest.contains("):"));
        return m_isOpen && indent == m_entryIndent && isEntry ? name : Range();
    }

private:
    bool m_isOpen = false;
    bool m_isUnderlined = false;
    std::size_t m_headingIndent = 0;
    std::size_t m_entryIndent = npos;
};

/// "`name`", "`name()`", `{@code name}`
void addQuoted(std::string_view text, Range comment, std::vector<Range> &quoted)
{
    const std::string_view upToEnd = text.substr(0, comment.end);
    for (const std::string_view opener : {"`", "{@code "}) {
        for (std::size_t i = upToEnd.find(opener, comment.begin); i != npos; i = upToEnd.find(opener, i + 1)) {
            const Range name = nameAt(upToEnd, i + opener.size());
            const std::size_t end = name.end + (slice(upToEnd, name.end, name.end + 2) == "()" ? 2 : 0);
            if (name.size() > 0 && isOneOf(at(upToEnd, end), "`}") && !isNameChar(at(text, i - 1))
                && at(text, i - 1) != ':')
                quoted.push_back(name);
        }
    }
}

} // namespace

Mentions mentionsIn(std::string_view text, Range comment)
{
    Mentions mentions;
    ParameterSection section;
    bool isFirst = true;
    forEachLine(comment.in(text), [&](Range range) {
        const std::string_view whole = range.in(comment.in(text));
        const std::size_t indent = skipForward(whole, 0, isCommentMargin);
        const std::string_view line = trimmed(whole.substr(indent));
        if (line.empty())
            return;
        const std::size_t begin = comment.begin + range.begin + indent;
        if (std::exchange(isFirst, false))
            mentions.leading = nameAt(text, begin + (line.starts_with("struct ") ? line.find(' ') + 1 : 0));
        const Range listed = section.nameIn(line, indent);
        const Range name = listed.size() > 0 ? listed : taggedName(line, at(whole, indent - 2));
        if (name.size() > 0 && !isDigit(line[name.begin]))
            mentions.parameters.push_back({begin + name.begin, begin + name.end});
    });
    addQuoted(text, comment, mentions.quoted);
    std::erase_if(mentions.quoted, [&](Range name) { return std::ranges::contains(mentions.parameters, name); });
    return mentions;
}

} // namespace stet
