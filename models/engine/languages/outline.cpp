#include "engine/languages/outline.h"

#include "engine/languages/scopes.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

// Arrays, since the first word of nearly every line is looked up in them.
constexpr auto classKeywords
    = std::to_array<std::string_view>({"class", "struct", "union", "interface", "enum", "record"});
constexpr auto classModifiers
    = std::to_array<std::string_view>({"public", "private", "protected", "static", "final", "abstract", "sealed",
                                       "export", "default", "declare", "typedef"});
constexpr std::string_view baseModifiers = "public private protected virtual extends implements final";
constexpr std::string_view diagnosticWords
    = "assert check expect require verify ensure enforce precondition log debug trace warn warning error err bug fail fatal "
      "panic throw dcheck icheck vlog dlog unused just try min max fd";

/// Where the class's name stands in its head: past the keyword, and past a macro that exports it.
Range rangeOfClassName(std::string_view head)
{
    Range name;
    bool followsKeyword = false;
    bool isFound = false;
    forEachToken(head, [&](Range token) {
        const bool isInTemplate = isOneOf(at(head, skipBack(head, token.begin, isSpace) - 1), "<,");
        const bool followsMacro = isFound && looksLikeMacro(name.in(head))
            && skipBack(head, token.begin, isSpace) == name.end && !isAmong(token.in(head), baseModifiers);
        if (!isFound && !isInTemplate && std::ranges::contains(classKeywords, token.in(head))) {
            followsKeyword = true;
        } else if (std::exchange(followsKeyword, false) || followsMacro) {
            name = token;
            isFound = true;
        }
    });
    return name;
}

std::size_t endOfHead(std::string_view rest)
{
    for (std::size_t i = 0; i + 1 < rest.size(); ++i) {
        const std::string_view pair = rest.substr(i, 2);
        if (isOneOf(rest[i], "{;*") || pair == ":\n" || pair == ":\r" || pair == "):")
            return i;
    }
    return rest.ends_with('{') ? rest.size() - 1 : npos;
}

} // namespace

std::string_view classNamedIn(std::string_view head) { return rangeOfClassName(head).in(head); }

std::string basesIn(std::string_view head)
{
    const std::size_t nameEnd = rangeOfClassName(head).end;
    const std::string_view rest = nameEnd == 0 ? "" : head.substr(nameEnd);
    const bool isInParentheses = trimmed(rest).starts_with('(') && !head.contains("record ");
    std::string bases;
    int depth = isInParentheses ? -1 : 0;
    for (std::size_t i = 0; i < rest.size() && rest[i] != '{' && !(isInParentheses && depth < 0 && rest[i] == ':');
         ++i) {
        depth += int(isOneOf(rest[i], "<[(")) - int(isOneOf(rest[i], ">])"));
        const std::string_view token = tokenAt(rest, i);
        if (token.empty())
            continue;
        i += token.size() - 1;
        const bool isQualifier = isOneOf(at(rest, i + 1), ".=") || slice(rest, i + 1, i + 3) == "::";
        if (depth == 0 && !isQualifier && !isAmong(token, baseModifiers))
            bases.append(bases.empty() ? "" : " ").append(token);
    }
    return bases;
}

void outlineClasses(std::string_view text, Outline &found)
{
    constexpr std::size_t longestHead = 400;
    for (std::size_t line = 0; line < text.size(); line = findOrEnd(text, '\n', line) + 1) {
        std::size_t word = skipForward(text, line, isBlank);
        // Most lines are ruled out by their first letter.
        if (!isOneOf(at(text, word), "csuierpfadt"))
            continue;
        std::string_view token = tokenAt(text, word);
        for (; std::ranges::contains(classModifiers, token); token = tokenAt(text, word))
            word = skipForward(text, word + token.size(), isBlank);
        if (token == "template") {
            const std::size_t pastParameters = findOrEnd(text.substr(0, word + longestHead), "> ", word) + 1;
            word = skipForward(text, std::min(findOrEnd(text, '\n', word), pastParameters), isBlank);
            token = tokenAt(text, word);
        }
        if (!std::ranges::contains(classKeywords, token))
            continue;
        const std::string_view rest = text.substr(word, longestHead);
        const std::size_t end = endOfHead(rest);
        // Else it declares a variable, or only announces the class.
        if (isOneOf(at(rest, end), "{:)")) {
            const bool basesFollow = rest[end] == ':' && rest.find('{') < rest.find_first_of(";\"#=(");
            const std::string_view head = rest.substr(0, basesFollow ? rest.find('{') : end + 1);
            found.add(classNamedIn(head), Outline::Definition::Class, basesIn(head));
        }
    }
}

bool looksLikeMacro(std::string_view name)
{
    return name.size() > 2 && std::ranges::none_of(name, isLower) && std::ranges::any_of(name, isUpper);
}

bool isDiagnosticMacro(std::string_view name) { return hasWordAmong(name, diagnosticWords); }

} // namespace stet
