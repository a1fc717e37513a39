#include "hints.h"

#include "engine/languages/tokens.h"

#include <bitset>

#include <span>

namespace stet {

namespace {

// Arrays, since the first word of nearly every line is looked up in them.
constexpr auto typeKeywords = std::to_array<std::string_view>(
    {"class", "struct", "union", "interface", "enum", "record", "trait", "object", "module", "macro_rules"});
constexpr auto aliasKeywords = std::to_array<std::string_view>({"typedef", "using", "type"});
constexpr auto modifiers = std::to_array<std::string_view>(
    {"public", "private", "protected", "internal", "static", "final", "abstract", "sealed", "export", "default",
     "declare", "open", "data", "case", "partial", "readonly", "pub", "crate", "template"});

/// Rules out nearly every line by its first three bytes, since no keyword has fewer.
bool mayBeginHead(std::string_view text, std::size_t first)
{
    constexpr std::size_t slots = 1U << 15;
    static constexpr auto slotAt = [](std::string_view letters, std::size_t i) {
        return std::size_t(at(letters, i) & 31) << 10 | std::size_t(at(letters, i + 1) & 31) << 5
            | std::size_t(at(letters, i + 2) & 31);
    };
    static const std::bitset<slots> beginsKeyword = [] {
        std::bitset<slots> bits;
        for (const auto keywords :
             std::to_array<std::span<const std::string_view>>({typeKeywords, aliasKeywords, modifiers})) {
            for (const std::string_view keyword : keywords)
                bits.set(slotAt(keyword, 0));
        }
        return bits;
    }();
    return beginsKeyword[slotAt(text, first)] || (at(text, first) == '}' && at(text, first + 1) == ' ');
}

/// From its keyword up to its body. Empty if the line declares a variable, or only announces the type.
std::string_view headAt(std::string_view text, std::size_t word)
{
    constexpr std::size_t longestHead = 400;
    std::string_view token = tokenAt(text, word);
    for (int count = 0; count < 6 && std::ranges::contains(modifiers, token); ++count) {
        const std::string_view line = text.substr(word, longestHead);
        const std::size_t past = token == "template" ? std::min(line.find("> ") + 1, line.find('\n')) : token.size();
        word = skipForward(text, word + std::min(past, line.size()), [](char c) { return isOneOf(c, " ()"); });
        token = tokenAt(text, word);
    }
    const std::string_view rest = slice(text, word, word + longestHead);
    if (std::ranges::contains(aliasKeywords, token) || rest.starts_with("} "))
        return rest.substr(0, rest.find_first_of(";\n"));
    if (!std::ranges::contains(typeKeywords, token))
        return {};
    const std::size_t end = std::min({rest.find_first_of("{;*"), rest.find(":\n    "), rest.find("\n\n")});
    const bool isVariable = isOneOf(at(rest, end), ";*") && (token == "struct" || token == "union" || token == "enum")
        && !rest.substr(0, end).ends_with(')');
    return isVariable ? "" : rest.substr(0, end);
}

std::string_view macroAt(std::string_view text, std::size_t hash)
{
    constexpr std::string_view define = "define";
    const std::size_t directive = skipForward(text, hash + 1, isBlank);
    const std::size_t name = skipForward(text, directive + define.size(), isBlank);
    // Most define a constant, and some headers have a million of those.
    const detail::Block block(text, name);
    const std::uint64_t ends = block.among<'(', ' ', '\t', '\n'>();
    const bool isPlainlyConstant = ends != 0 && at(text, name + unsigned(std::countr_zero(ends))) != '(';
    const std::string_view macro = !isPlainlyConstant && tokenAt(text, directive) == define ? tokenAt(text, name) : "";
    return at(text, name + macro.size()) == '(' ? macro : "";
}

/// A plain search for "##" would stop at every directive.
std::size_t nextPasting(std::string_view text, std::size_t from)
{
    for (; from < text.size(); from += 63) {
        const std::uint64_t marks = detail::Block(text, from).among<'#'>();
        if (const std::uint64_t doubled = marks & marks >> 1)
            return from + unsigned(std::countr_zero(doubled));
    }
    return text.size();
}

} // namespace

WordKey DefinitionHints::keyOfName(std::string_view name)
{
    return keyOfPair(keyOf(name), 2 + 2 * WordKey(isUpper(at(name, 0))) + WordKey(isUpper(at(name, 1))));
}

void DefinitionHints::add(const Language &language, std::string_view text, std::vector<WordKey> &hints)
{
    if ((language.grammars.empty() && !language.names.hasPreprocessor) || language.form != Language::Form::Program)
        return;
    ByteFinder<'\n'> lineEnds(text);
    for (std::size_t line = 0; line < text.size(); line = lineEnds.next(line) + 1) {
        const std::size_t first = skipForward(text, line, isBlank);
        const std::string_view head = at(text, first) == '#' ? macroAt(text, first)
            : mayBeginHead(text, first)                      ? headAt(text, first)
                                                             : "";
        if (head.empty() || head.starts_with("} else") || head.starts_with("} while"))
            continue;
        // A type's name follows its keyword, perhaps after a macro, and an alias may stand anywhere in its line.
        const bool isOfType = std::ranges::contains(typeKeywords, tokenAt(head, 0));
        const std::size_t bases = isOfType
            ? std::min({head.find_first_of("(<"), head.find(':') == head.find("::") ? head.find(" : ") : head.find(':'),
                        head.find(" extends"), head.find(" implements")})
            : npos;
        forEachToken(head, [&](Range token) {
            hints.push_back(token.begin < bases ? keyOfName(token.in(head)) : keyOfBase(token.in(head)));
        });
    }

    const std::string_view pasting = language.names.hasPreprocessor ? text : "";
    for (std::size_t marks = nextPasting(pasting, 0); marks < pasting.size(); marks = nextPasting(text, marks + 2)) {
        hints.insert(hints.end(),
                     {pastes, keyOfPasted(tokenBefore(text, marks)),
                      keyOfPasted(tokenAt(text, skipForward(text, marks + 2, isBlank)))});
    }
}

} // namespace stet
