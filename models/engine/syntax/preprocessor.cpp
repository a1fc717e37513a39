#include "preprocessor.h"

#include "engine/languages/tokens.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// The ranges that end after the offset. They have to be sorted, and must not overlap.
std::span<const Range> rangesFrom(const std::vector<Range> &ranges, std::size_t offset)
{
    return {std::ranges::upper_bound(ranges, offset, {}, &Range::end), ranges.end()};
}

Range rangeHolding(const std::vector<Range> &ranges, std::size_t offset)
{
    const std::span<const Range> rest = rangesFrom(ranges, offset);
    return !rest.empty() && rest.front().begin <= offset ? rest.front() : Range();
}

/// Whether the token is a macro that stands for an attribute or for nothing, and would derail the parser. That is
/// assumed in three positions: `class EXPORT Name {`, `EXPORT void f();` and `void f() NOEXCEPT;`.
bool isDecoration(std::string_view code, Range token)
{
    if (!isUpper(code[token.begin]) || !looksLikeMacro(token.in(code)))
        return false;
    const std::size_t next = skipForward(code, token.end, isBlank);
    const std::size_t following = skipForward(code, next, isSpace);
    if (isAmong(tokenBefore(code, token.begin), "class struct union")) {
        const std::string_view name = tokenAt(code, following);
        const std::size_t after = skipForward(code, following + name.size(), isSpace);
        return !name.empty() && name != "final" && (isOneOf(at(code, after), "{:") || tokenAt(code, after) == "final");
    }
    constexpr std::string_view declaringWords
        = "public private protected class struct namespace template static inline "
          "extern typedef using void bool int char const virtual explicit";
    const std::size_t previous = skipBack(code, token.begin, isSpace);
    const bool beginsDeclaration = isOneOf(at(code, previous - 1), "\n;{}:") && at(code, previous - 2) != ':';
    if (beginsDeclaration)
        return isAmong(tokenAt(code, following), declaringWords)
            && (tokenAt(code, following) != "const" || next < following);
    // The brackets of a function's parameters follow a name, and those of a cast do not.
    const std::size_t opener = at(code, previous - 1) == ')' ? code.substr(0, previous).find_last_of("(;") : npos;
    const bool followsParameters = at(code, opener) == '(' && isNameChar(at(code, opener - 1));
    return (followsParameters || tokenBefore(code, token.begin) == "const") && isOneOf(at(code, following), ";{");
}

/// If the token begins a statement `MACRO(a)` or `MACRO` that lacks a semicolon, returns the end of its line, where one
/// can be put. Otherwise npos.
std::size_t endOfBareStatement(std::string_view code, Range token)
{
    constexpr std::size_t longestArguments = 2000;
    const bool isIndented
        = isBlank(at(code, token.begin - 1)) && isOneOf(at(code, skipBack(code, token.begin, isBlank) - 1), "\n;");
    if (!isIndented || !isUpper(code[token.begin]) || !looksLikeMacro(token.in(code))
        || !isOneOf(at(code, skipBack(code, token.begin, isSpace) - 1), ";{}"))
        return npos;
    std::size_t end = token.end;
    if (at(code, end) == '(') {
        const std::size_t limit = std::min(code.size(), token.end + longestArguments);
        int depth = 0;
        do {
            if (code[end] == '(')
                ++depth;
            else if (code[end] == ')')
                --depth;
            ++end;
        } while (depth > 0 && end < limit);
    }
    end = skipForward(code, end, isBlank);
    const char next = at(code, skipForward(code, end, isSpace));
    // Before a `}`, it may also be the last entry of a list or an enumeration, unless a statement precedes it.
    const bool isFollowedByStatement
        = isNameChar(next) || (next == '}' && at(code, skipBack(code, token.begin, isSpace) - 1) == ';');
    return end < code.size() && isOneOf(code[end], "\r\n") && isFollowedByStatement ? end : npos;
}

/// Where `namespace name` or `extern "C"` begins before this brace, or npos. An anonymous namespace does not count: it
/// makes its names private, so the parser has to see it.
std::size_t startOfWrapper(std::string_view text, std::size_t brace)
{
    const std::size_t end = skipBack(text, brace, isSpace);
    const std::size_t name = skipBack(text, end, [](char c) { return isNameChar(c) || isOneOf(c, ":\"+"); });
    const std::string_view keyword = tokenBefore(text, name);
    const bool isWrapper = name < end && isAmong(keyword, "namespace extern");
    return isWrapper ? skipBack(text, name, isSpace) - keyword.size() : npos;
}

/// For a punctuation mark at the top level: where the wrapper's head begins if it is the `{` of one, its own offset if
/// it is a `}`, which can only close one, and otherwise npos.
std::size_t startOfWrapperPart(std::string_view text, std::size_t mark)
{
    if (text[mark] == '{')
        return startOfWrapper(text, mark);
    return text[mark] == '}' ? mark : npos;
}

/// Whether a top-level declaration ends with this punctuation mark, after which no bracket is open.
bool endsDeclaration(std::string_view text, std::size_t mark)
{
    const std::size_t next = skipForward(text, mark + 1, isSpace);
    const auto lineEnds = std::ranges::count(slice(text, mark, next), '\n');
    // A function's closing brace begins its line, and a macro without a semicolon has a blank line after it.
    const bool endsFunction = text[mark] == '}' && at(text, mark - 1) == '\n' && lineEnds > 0 && at(text, next) != ';';
    const bool endsMacro = text[mark] == ')' && lineEnds > 1 && at(text, next) != '{';
    return text[mark] == ';' || endsFunction || endsMacro;
}

} // namespace

bool looksLikeMacro(std::string_view name)
{
    return name.size() > 2 && std::ranges::none_of(name, isLower) && std::ranges::any_of(name, isUpper);
}

Preprocessor::Preprocessor(const SourceText &source) : m_source(source), m_text(source.text)
{
    RegionCursor regions(source.regions, 0);
    for (std::size_t hash = m_text.find('#'); hash != npos; hash = m_text.find('#', hash + 1)) {
        if (at(m_text, skipBack(m_text, hash, isBlank) - 1) != '\n' || regions.at(hash) != Region::Code)
            continue;
        std::size_t end = endOfSplicedLine(m_text, hash);
        // A block comment that begins in the directive continues it to the comment's last line.
        while (end < m_text.size() && regions.at(end) == Region::Comment)
            end = endOfSplicedLine(m_text, end + 1);
        m_directives.push_back({hash, end});
        if (nameOf(m_directives.back()) == "include")
            m_includes.push_back(m_directives.back());
        hash = end;
    }
}

Range Preprocessor::directiveAt(std::size_t offset) const { return rangeHolding(m_directives, offset); }

Range Preprocessor::includeIn(Range range) const
{
    const std::span<const Range> rest = rangesFrom(m_includes, range.begin);
    return !rest.empty() && rest.front().begin < range.end ? rest.front() : Range();
}

std::string_view Preprocessor::nameOf(Range directive) const
{
    return tokenAt(m_text, skipForward(m_text, directive.begin + 1, isBlank));
}

std::optional<Preprocessor::Macro> Preprocessor::macroOf(Range directive) const
{
    constexpr std::string_view define = "define";
    if (nameOf(directive) != define)
        return std::nullopt;
    const std::string_view text = m_text.substr(0, directive.end);
    const std::size_t begin
        = skipForward(text, skipForward(text, directive.begin + 1, isBlank) + define.size(), isBlank);
    const Range name{begin, skipForward(text, begin, isNameChar)};
    if (at(text, name.end) != '(')
        return Macro{name, std::nullopt, {name.end, text.size()}};
    const std::size_t close = findOrEnd(text, ')', name.end);
    return Macro{name, Range{name.end + 1, close}, {std::min(close + 1, text.size()), text.size()}};
}

std::vector<Preprocessor::Macro> Preprocessor::macrosNamed(std::string_view name) const
{
    std::vector<Macro> macros;
    for (const Range directive : m_directives) {
        const std::optional<Macro> macro = macroOf(directive);
        if (macro && macro->name.in(m_text) == name)
            macros.push_back(*macro);
    }
    return macros;
}

/// Whether the file's first two directives are `#ifndef name` and a `#define name` without a body.
bool Preprocessor::isIncludeGuard(std::string_view name) const
{
    const std::optional<Macro> macro = m_directives.size() < 2 ? std::nullopt : macroOf(m_directives[1]);
    return macro && macro->name.in(m_text) == name && trimmed(macro->body.in(m_text)).empty()
        && nameOf(m_directives[0]) == "ifndef" && hasTokenAmong(m_directives[0].in(m_text), name);
}

void Preprocessor::describe(Range directive, NameUse &use) const
{
    const std::string_view name = tokenAt(m_text, use.offset);
    const std::optional<Macro> macro = macroOf(directive);
    const bool isHeader = m_source.language.names.isHeader(m_source.path);
    const bool isPasted = m_text.substr(0, skipBack(m_text, use.offset, isBlank)).ends_with("##")
        || m_text.substr(skipForward(m_text, use.offset + name.size(), isBlank)).starts_with("##");
    use.function = directive.begin;
    use.definesMacro = macro && macro->name.begin == use.offset;
    if (isPasted) {
        use.role = Role::Pasted;
    } else if (isHeader && isIncludeGuard(name)) {
        use.role = Role::Internal;
    } else if (!macro) {
        // A name that `#if` tests may be set by the build.
        use.role = nameOf(directive) == "undef" ? Role::Plain : Role::Environment;
    } else if (use.definesMacro) {
        use.role = isHeader ? Role::InHeader : Role::FilePrivate;
    } else if (macro->parameters && hasTokenAmong(macro->parameters->in(m_text), name)) {
        use.role = Role::Local;
    } else {
        use.role = Role::InMacro;
        use.owner = macro->name.in(m_text);
    }
}

const Preprocessor::Layout &Preprocessor::layout() const
{
    if (m_layout)
        return *m_layout;
    // An `#if` whose `#endif` has not been reached.
    struct Conditional {
        int depthAtStart = 0;
        std::size_t skippedFrom = npos;
    };
    Layout &layout = m_layout.emplace(Layout());
    std::vector<Conditional> conditionals;
    // How many of those are in a skipped branch, and how many brackets are open.
    int skipping = 0;
    int depth = 0;
    const auto takeDirective = [&](Range directive) {
        const std::string_view name = nameOf(directive);
        if (name.starts_with("if"))
            conditionals.push_back({depth});
        if (conditionals.empty())
            return;
        Conditional &open = conditionals.back();
        // All branches are parsed one after the other, unless one leaves a block open or closes one.
        if (name.starts_with("el") && skipping == 0 && depth != open.depthAtStart) {
            open.skippedFrom = directive.begin;
            ++skipping;
        } else if (name == "endif") {
            if (open.skippedFrom != npos) {
                layout.skippedBranches.push_back({open.skippedFrom, directive.begin});
                --skipping;
            }
            conditionals.pop_back();
        }
    };

    ByteFinder<'{', '}', '(', ')', ';', '#'> marks(m_text);
    RegionCursor regions(m_source.regions, 0);
    auto directive = m_directives.begin();
    for (std::size_t i = marks.next(0); i < m_text.size(); i = marks.next(i + 1)) {
        if (directive != m_directives.end() && i == directive->begin) {
            takeDirective(*directive);
            i = directive->end;
            ++directive;
        } else if (skipping == 0 && regions.at(i) == Region::Code) {
            const char mark = m_text[i];
            const std::size_t wrapper = depth > 0 ? npos : startOfWrapperPart(m_text, i);
            if (wrapper != npos)
                layout.wrappers.push_back({wrapper, i + 1});
            else if (isOneOf(mark, "{("))
                ++depth;
            else if (isOneOf(mark, "})") && depth > 0)
                --depth;
            if (depth == 0 && (wrapper != npos || endsDeclaration(m_text, i)))
                layout.ends.push_back(i + 1);
        }
    }
    layout.ends.push_back(m_text.size() + 1);
    layout.endsInsideBlock = depth > 0;
    return layout;
}

std::optional<Range> Preprocessor::declarationAt(std::size_t offset) const
{
    const auto &[ends, skippedBranches, wrappers, endsInsideBlock] = layout();
    const auto end = std::ranges::upper_bound(ends, std::min(offset, m_text.size()));
    if ((endsInsideBlock && end + 1 == ends.end()) || rangeHolding(skippedBranches, offset).size() > 0)
        return std::nullopt;
    return Range{end == ends.begin() ? 0 : *std::prev(end), std::min(*end, m_text.size())};
}

std::string Preprocessor::codeIn(Range range) const
{
    std::string code(range.in(m_text));
    const auto blank = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = std::max(begin, range.begin); i < std::min(end, range.end); ++i)
            code[i - range.begin] = m_text[i] == '\n' ? '\n' : ' ';
    };
    for (const std::vector<Range> *hidden : {&m_directives, &layout().skippedBranches, &layout().wrappers}) {
        for (const Range each : rangesFrom(*hidden, range.begin)) {
            if (each.begin >= range.end)
                break;
            blank(each.begin, each.end);
        }
    }
    for (std::size_t i = range.begin; i < range.end; i = m_source.regions.rangeAt(i).end) {
        if (m_source.regions.at(i) == Region::Comment)
            blank(i, m_source.regions.rangeAt(i).end);
    }
    // The tokens are taken from a copy, since the loop changes the code.
    forEachToken(std::string(code), [&](Range token) {
        if (isDecoration(code, token))
            blank(range.begin + token.begin, range.begin + token.end);
        else if (const std::size_t end = endOfBareStatement(code, token); end != npos)
            code[end] = ';';
    });
    return code;
}

} // namespace stet
