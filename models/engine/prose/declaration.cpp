#include "engine/prose/declaration.h"

#include "engine/text/lines.h"

#include <ranges>

namespace stet {

namespace {

constexpr std::size_t longestHead = 3000;
constexpr std::size_t longestBody = 12'000;
constexpr std::string_view definingWords = "func type def class struct enum union interface trait fn function fun";
constexpr std::string_view bindingWords = "var const let val";
constexpr std::string_view controlWords = "if for while switch return else case catch package import go defer select";
constexpr std::string_view namesOfNoParameter
    = "self cls void int char long short float double bool unsigned const mut final this";

/// The start of the `def` or `class` line that a docstring belongs to, or npos.
std::size_t headAbove(const SourceText &source, std::size_t docstring)
{
    const std::size_t codeEnd = skipBack(source.text, docstring, [](char c) { return isSpace(c) || c == 'r'; });
    if (at(source.text, codeEnd - 1) != ':')
        return npos;
    for (std::size_t end = codeEnd; end > 0 && codeEnd - end < longestHead;) {
        const Range line = lineAround(source.text, end - 1, longestHead);
        const std::string_view content = trimmed(line.in(source.text));
        if (content.starts_with("def ") || content.starts_with("async def ") || content.starts_with("class "))
            return line.begin;
        end = line.begin - std::size_t(line.begin > 0);
    }
    return npos;
}

/// Past the annotations and attributes that stand on lines of their own, or npos after a blank line.
std::size_t headBelow(std::string_view text, std::size_t commentEnd)
{
    std::size_t begin = skipForward(text, commentEnd, isSpace);
    if (std::ranges::count(slice(text, skipBack(text, commentEnd, isSpace), begin), '\n') != 1)
        return npos;
    while (isOneOf(at(text, begin), "@[") || slice(text, begin, npos).starts_with("#[")) {
        const std::string_view line = trimmed(slice(text, begin, findOrEnd(text, '\n', begin)));
        if (std::ranges::count(line, '(') != std::ranges::count(line, ')') || isOneOf(line.back(), "{;,"))
            return npos;
        begin = skipForward(text, begin + line.size(), isSpace);
    }
    return begin;
}

} // namespace

Declaration::Declaration(const SourceText &source, Range comment) : m_source(source), m_text(source.text)
{
    const bool isDocstring = containsAny(comment.in(m_text).substr(0, 4), "\"\"\" '''");
    const std::size_t begin = isDocstring ? headAbove(source, comment.begin) : headBelow(m_text, comment.end);
    if (begin >= m_text.size())
        return;
    const std::size_t end = readHead(begin);
    if (tokens.empty() || isAmong(tokens[0].in(m_text), controlWords))
        return;
    readName();
    if (isDocstring && tokens[0].in(m_text) == "class") {
        // A class's docstring describes the parameters of its constructor.
        const std::string_view body = slice(m_text, comment.end, comment.end + longestBody);
        const std::size_t constructor = body.substr(0, body.find("class ")).find("def __init__(");
        m_openers.clear();
        if (constructor != npos)
            readHead(comment.end + constructor);
    }
    const auto opener = std::ranges::find_if(m_openers, [this](std::size_t each) { return each >= name.end; });
    if (opener != m_openers.end() && name.size() > 0)
        readParameters(*opener);
    else if (at(m_text, end) == '{' && isDefinition)
        readMembers(end);
}

bool Declaration::has(std::string_view token) const
{
    return std::ranges::any_of(tokens, [&](Range each) { return each.in(m_text) == token; });
}

std::size_t Declaration::readHead(std::size_t from)
{
    int depth = 0;
    bool hasEnded = false;
    RegionCursor cursor(m_source.regions, from);
    std::size_t i = from;
    for (; i < std::min(m_text.size(), from + longestHead); ++i) {
        const char c = m_text[i];
        if (cursor.at(i) != Region::Code)
            continue;
        if (isNameChar(c)) {
            tokens.push_back({i, skipForward(m_text, i, isNameChar)});
            hasEnded
                = hasEnded || isAmong(tokens.back().in(m_text), definingWords) || m_source.language.namesPrecedeTypes;
            i = tokens.back().end - 1;
            continue;
        }
        // A return type or a template's head may have a line of its own.
        if (depth <= 0
            && (isOneOf(c, "{;}")
                || (c == '\n' && (hasEnded || !m_openers.empty()) && m_text[skipBack(m_text, i, isSpace) - 1] != '>')))
            break;
        // A line of the preprocessor, and an entry of a list, have no semicolon.
        if (c == '\n' && depth <= 0 && (m_text[from] == '#' || m_text[from] == '.')
            && m_text[skipBack(m_text, i, isSpace) - 1] != '\\')
            break;
        if (c == ',' && depth <= 0 && !slice(m_text, from, i).contains('<') && !m_source.language.namesPrecedeTypes)
            break;
        if (c == '(' && depth == 0)
            m_openers.push_back(i);
        depth += int(isOneOf(c, "([")) - int(isOneOf(c, ")]"));
    }
    return i;
}

void Declaration::readName()
{
    const std::size_t firstOpener = m_openers.empty() ? npos : m_openers[0];
    const auto isBeforeOpener = [&](Range token) { return token.begin < firstOpener; };
    const auto outside = tokens | std::views::take_while(isBeforeOpener);
    const auto count = std::size_t(std::ranges::distance(outside));
    if (count == 0)
        return;
    const std::string_view first = tokens[0].in(m_text);
    const Range last = tokens[count - 1];
    isDefinition = isAmong(first, definingWords);
    if (isDefinition && count == 1 && firstOpener != npos) {
        // A method with its receiver before its name.
        const std::size_t closer = m_text.find(')', firstOpener);
        const auto after = std::ranges::find_if(tokens, [&](Range token) { return token.begin > closer; });
        name = after != tokens.end() ? *after : Range();
    } else if (count > 1 && (m_source.language.namesPrecedeTypes || firstOpener == npos || first == "class")
               && (isDefinition || isAmong(first, bindingWords))) {
        name = tokens[1];
    } else if (m_source.language.namesPrecedeTypes) {
        const bool isStatement
            = isOneOf(at(m_text, tokens[0].end), ".[+-") || slice(m_text, tokens[0].end, npos).starts_with(" :=");
        name = isAmong(first, bindingWords) || isDefinition || isStatement ? Range() : tokens[0];
    } else if (firstOpener != npos) {
        const auto keyword = std::ranges::find_if(
            tokens, [this](Range token) { return isAmong(token.in(m_text), "fn def function"); });
        name = keyword != tokens.end() && keyword->begin < last.begin ? keyword[1] : last;
        // A macro's arguments are no parameters, unless this is its definition.
        isDefinition = first == "define"
            || (!slice(m_text, tokens[0].begin, firstOpener).contains('=')
                && std::ranges::any_of(name.in(m_text), isLower));
        name = isDefinition ? name : Range();
    }
}

void Declaration::readParameters(std::size_t opener)
{
    listsAll = true;
    int depth = 0;
    std::size_t begin = opener + 1;
    for (std::size_t i = begin; i < std::min(m_text.size(), opener + longestHead) && depth >= 0; ++i) {
        const char c = m_text[i];
        if (!isOneOf(c, "()[]{}<>,") || !isCode(i) || (c == '>' && (depth == 0 || isOneOf(m_text[i - 1], "-="))))
            continue;
        depth += int(isOneOf(c, "([{<")) - int(isOneOf(c, ")]}>"));
        if (depth < 0 || (depth == 0 && c == ',')) {
            addParameter({begin, i});
            begin = i + 1;
        }
    }
    listsAll = listsAll && depth < 0;
}

void Declaration::addParameter(Range range)
{
    const std::string_view whole = trimmed(range.in(m_text));
    if (whole.starts_with('*') || containsAny(whole, "... { (*"))
        listsAll = false;
    // The name is the last token before a default value, a type after a colon, or an array's size.
    const std::size_t pointer = range.in(m_text).find("(*");
    std::size_t end = range.begin + (pointer == npos ? 0 : pointer);
    const auto endsName = [&](std::size_t i) {
        const bool isTypeColon = m_text[i] == ':' && m_text[i - 1] != ':' && at(m_text, i + 1) != ':';
        const bool isSize
            = m_text[i] == '[' && !isNameChar(at(m_text, skipForward(m_text, findOrEnd(m_text, ']', i) + 1, isBlank)));
        return (isTypeColon || isSize || m_text[i] == '=' || (m_text[i] == ')' && pointer != npos)) && isCode(i);
    };
    while (end < range.end && !endsName(end))
        ++end;
    const auto after = std::ranges::lower_bound(tokens, end, {}, &Range::begin);
    if (after == tokens.begin() || after[-1].begin < range.begin)
        return;
    const std::string_view word = after[-1].in(m_text);
    const bool isAlone = after - 1 == tokens.begin() || after[-2].begin < range.begin;
    const bool isType = isAmong(word, namesOfNoParameter) || word.ends_with("_t") || (isAlone && isUpper(word[0]))
        || isOneOf(at(m_text, skipForward(m_text, after[-1].end, isBlank)), "*&>")
        || m_text.substr(after[-1].begin - 2, 2) == "::";
    if (!isType)
        parameters.push_back(after[-1]);
}

void Declaration::readMembers(std::size_t opener)
{
    int depth = 0;
    RegionCursor cursor(m_source.regions, opener);
    for (std::size_t i = opener; i < std::min(m_text.size(), opener + longestBody); ++i) {
        if (cursor.at(i) != Region::Code)
            continue;
        depth += int(m_text[i] == '{') - int(m_text[i] == '}');
        if (depth == 0)
            return;
        if (isNameChar(m_text[i])) {
            tokens.push_back({i, skipForward(m_text, i, isNameChar)});
            i = tokens.back().end - 1;
            if (isOneOf(at(m_text, skipForward(m_text, i + 1, isBlank)), ";,[:=") || m_text.substr(i + 1, 2) == ")(")
                parameters.push_back(tokens.back());
        }
    }
    // Those that were not read may be the ones that the comment means.
    parameters.clear();
}

bool isUsedInCode(const SourceText &source, std::string_view token)
{
    for (std::size_t i = source.text.find(token); i != npos; i = source.text.find(token, i + 1)) {
        const Range range{i, i + token.size()};
        if (tokenAround(source.text, range) == range && source.regions.at(i) != Region::Comment)
            return true;
    }
    return false;
}

} // namespace stet
