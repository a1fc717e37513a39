#include "hints.h"

#include "engine/languages/tokens.h"

#include <bitset>

#include <span>

namespace stet {

namespace {

// These are arrays and not lists in strings, for speed: the first word of many lines is looked up in them.
constexpr auto typeKeywords = std::to_array<std::string_view>(
    {"class", "struct", "union", "interface", "enum", "record", "trait", "object", "module", "macro_rules"});
constexpr auto aliasKeywords = std::to_array<std::string_view>({"typedef", "using", "type"});
constexpr auto modifiers = std::to_array<std::string_view>(
    {"public", "private", "protected", "internal", "static", "final", "abstract", "sealed", "export", "default",
     "declare", "open", "data", "case", "partial", "readonly", "pub", "crate", "template"});

/// A quick test of whether a line may declare a type, which rules out nearly all lines. The low five bits of each of
/// its first three bytes make an index into a table of the keywords' beginnings. No keyword is shorter than that.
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

/// The head of the type's declaration that begins at this offset, from its keyword up to its body: `class A : B `.
/// Empty if the line declares no type, as `struct A *a;` and the forward declaration `struct A;` do not.
std::string_view headAt(std::string_view text, std::size_t word)
{
    constexpr std::size_t longestHead = 400;
    constexpr int mostModifiers = 6;
    std::string_view token = tokenAt(text, word);
    for (int count = 0; count < mostModifiers && std::ranges::contains(modifiers, token); ++count) {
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

/// The name of the macro with parameters that the directive at this `#` defines, or nothing.
std::string_view macroAt(std::string_view text, std::size_t hash)
{
    constexpr std::string_view define = "define";
    const std::size_t directive = skipForward(text, hash + 1, isBlank);
    const std::size_t name = skipForward(text, directive + define.size(), isBlank);
    // Most macros are constants, and some headers have a million of them. One vectorized look for the byte that ends
    // the name rules those out.
    const detail::Block block(text, name);
    const std::uint64_t ends = block.among<'(', ' ', '\t', '\n'>();
    const bool isPlainlyConstant = ends != 0 && at(text, name + unsigned(std::countr_zero(ends))) != '(';
    const std::string_view macro = !isPlainlyConstant && tokenAt(text, directive) == define ? tokenAt(text, name) : "";
    return at(text, name + macro.size()) == '(' ? macro : "";
}

/// The offset of the next `##`, or the end of the text. A plain search would stop at every directive, so this looks for
/// two neighbouring bits in the mask of 64 bytes. The blocks overlap by one byte, so that no pair is split.
std::size_t nextPasting(std::string_view text, std::size_t from)
{
    for (; from < text.size(); from += 63) {
        const std::uint64_t marks = detail::Block(text, from).among<'#'>();
        if (const std::uint64_t doubled = marks & marks >> 1)
            return from + unsigned(std::countr_zero(doubled));
    }
    return text.size();
}

/// The part of a line that may define a type or a macro, or nothing. `first` is the line's first byte after its
/// indentation.
std::string_view definitionAt(std::string_view text, std::size_t first)
{
    if (at(text, first) == '#')
        return macroAt(text, first);
    return mayBeginHead(text, first) ? headAt(text, first) : "";
}

/// Where the list of bases or of type parameters begins in the head of a type, or npos.
std::size_t startOfBases(std::string_view head)
{
    // The first colon may be that of a qualified name, as in `class a::B : C`.
    const std::size_t colon = head.find(':') == head.find("::") ? head.find(" : ") : head.find(':');
    return std::min({head.find_first_of("(<"), colon, head.find(" extends"), head.find(" implements")});
}

} // namespace

WordKey DefinitionHints::keyOfName(std::string_view name)
{
    const WordKey firstIsUpper = isUpper(at(name, 0)) ? 2 : 0;
    const WordKey secondIsUpper = isUpper(at(name, 1)) ? 1 : 0;
    return keyOfPair(keyOf(name), 2 + firstIsUpper + secondIsUpper);
}

void DefinitionHints::add(const Language &language, std::string_view text, std::vector<WordKey> &hints)
{
    if ((language.grammars.empty() && !language.names.hasPreprocessor) || language.form != Language::Form::Program)
        return;
    ByteFinder<'\n'> lineEnds(text);
    for (std::size_t line = 0; line < text.size(); line = lineEnds.next(line) + 1) {
        const std::string_view head = definitionAt(text, skipForward(text, line, isBlank));
        if (head.empty() || head.starts_with("} else") || head.starts_with("} while"))
            continue;
        // Any token before the base list may be the name: a macro can precede a type's, and an alias's can stand
        // anywhere.
        const bool isOfType = std::ranges::contains(typeKeywords, tokenAt(head, 0));
        const std::size_t bases = isOfType ? startOfBases(head) : npos;
        forEachToken(head, [&](Range token) {
            hints.push_back(token.begin < bases ? keyOfName(token.in(head)) : keyOfBase(token.in(head)));
        });
    }

    if (!language.names.hasPreprocessor)
        return;
    for (std::size_t marks = nextPasting(text, 0); marks < text.size(); marks = nextPasting(text, marks + 2)) {
        hints.insert(hints.end(),
                     {pastes, keyOfPasted(tokenBefore(text, marks)),
                      keyOfPasted(tokenAt(text, skipForward(text, marks + 2, isBlank)))});
    }
}

} // namespace stet
