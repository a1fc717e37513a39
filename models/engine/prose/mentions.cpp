#include "engine/prose/mentions.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view parameterCommands = "param arg argument";
constexpr std::string_view commandsWithColon = "param return returns note todo see brief author deprecated since";
constexpr std::string_view parameterHeadings = "Args: Arguments: Parameters: Params: Parameters";
constexpr std::string_view wordsInSThatAreNoVerbs = "us thus as its this unless across plus bytes";

constexpr bool isCommentMargin(char c)
{
    return isBlank(c) || c == '*' || c == '/' || c == '#' || c == '!' || c == '"';
}

Range nameAt(std::string_view line, std::size_t begin) { return {begin, skipForward(line, begin, isNameChar)}; }

/// The name in `@param[in] name`, `@param {type} name` or `@param type $name`. The command ends at `from`. Like the
/// functions below, it returns an empty range if the line has another form.
Range nameAfterCommand(std::string_view line, std::size_t from)
{
    const std::size_t direction = skipForward(line, from, isBlank);
    if (at(line, direction) == '[' && containsAny(slice(line, direction, direction + 4), "in out"))
        from = findOrEnd(line, "] ", direction) + 1;
    const std::size_t type = skipForward(line, from, isBlank);
    if (at(line, type) == '{')
        from = findOrEnd(line, "} ", type) + 1;

    const std::size_t begin = skipForward(line, from, [](char c) { return isBlank(c) || isOneOf(c, "[`*&$"); });
    const std::size_t second = skipForward(line, findOrEnd(line, ' ', begin), isBlank);
    const Range name = nameAt(line, at(line, second) == '$' ? second + 1 : begin);
    return isOneOf(at(line, name.end), " \t\n:]`=,") && begin > from ? name : Range();
}

/// The name in Sphinx's `:param name:` or `:param type name:`.
Range nameInField(std::string_view line)
{
    const std::size_t end = line.find(':', 1);
    return end == npos || !line.starts_with(":param ") ? Range() : Range{skipBack(line, end, isNameChar), end};
}

/// The name in backticks that begins an item of a list, under any heading. A star counts as the comment's margin, so
/// `bullet` is the character that stood before the line.
Range nameOfItem(std::string_view line, char bullet)
{
    const std::size_t quote = line.starts_with("- ") ? 2 : 0;
    const Range name = nameAt(line, quote + 1);
    const std::string_view rest = slice(line, name.end, npos);
    const bool isItem = (quote > 0 || bullet == '*') && at(line, quote) == '`';
    return isItem && (rest.starts_with("`:") || rest.starts_with("` -")) ? name : Range();
}

/// The parameter that this line of a comment describes, in any of the conventions that mark each line.
Range taggedName(std::string_view line, char bullet)
{
    switch (line[0]) {
    case '@':
    case '\\': {
        const Range command = nameAt(line, 1);
        if (isAmong(command.in(line), parameterCommands))
            return nameAfterCommand(line, command.end);
        // The Linux kernel writes `@name: description`.
        if (at(line, command.end) == ':' && !isAmong(lowered(command.in(line)), commandsWithColon))
            return command;
        return {};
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

/// Follows a docstring line by line, to find the entries under `Args:` or under an underlined `Parameters`.
class ParameterSection {
public:
    /// Takes the next line that is not blank, and returns the parameter that it describes, if any.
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
            // An underline that comes after some entries belongs to the next heading.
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

/// Adds each name that stands alone in backticks or in a `{@code}` tag. Empty parentheses may follow the name.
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
        if (isFirst)
            mentions.leading = nameAt(text, begin + (line.starts_with("struct ") ? line.find(' ') + 1 : 0));
        isFirst = false;
        const Range listed = section.nameIn(line, indent);
        const Range name = listed.size() > 0 ? listed : taggedName(line, at(whole, indent - 2));
        if (name.size() > 0 && !isDigit(line[name.begin]))
            mentions.parameters.push_back({begin + name.begin, begin + name.end});
    });
    addQuoted(text, comment, mentions.quoted);
    std::erase_if(mentions.quoted, [&](Range name) { return std::ranges::contains(mentions.parameters, name); });
    return mentions;
}

bool isSubjectOfSentence(std::string_view text, Range mention)
{
    const std::string_view rest = slice(text, mention.end, mention.end + 40);
    const std::string_view next = slice(rest, 1, skipForward(rest, 1, isLower));
    const bool isVerb
        = (next.ends_with('s') && !next.ends_with("ss") && !isAmong(next, wordsInSThatAreNoVerbs)) || next == "will";
    return rest.starts_with(" - ") || rest.starts_with("() - ") || (rest.starts_with(' ') && isVerb);
}

} // namespace stet
