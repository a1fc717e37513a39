#include "engine/links/call.h"

#include "engine/languages/scopes.h"

namespace stet {

namespace {

constexpr std::size_t callReach = 1200;
constexpr std::string_view textMakers
    = "format Sprintf Sprint sprintf str String string QString QStringLiteral dedent concat StrCat StrFormat L TEXT _T";

/// Where the name before an offset begins, past a macro's exclamation mark.
Range nameBefore(std::string_view text, std::size_t offset)
{
    const std::size_t end = skipBack(text, offset, [](char c) { return isBlank(c) || c == '!'; });
    return {skipBack(text, end, isNameChar), end};
}

std::string_view keywordBefore(std::string_view text, std::size_t argument)
{
    const std::size_t mark = skipBack(text, skipBack(text, argument, isLetter), isSpace) - 1;
    return isOneOf(at(text, mark), "=:") ? nameBefore(text, mark).in(text) : "";
}

/// A line break ends a statement unless an operator or a comma stands on either side of it.
bool endsStatement(std::string_view text, std::size_t lineEnd)
{
    return !isOneOf(at(text, skipBack(text, lineEnd, isSpace) - 1), ",+<\\(=%")
        && !isOneOf(at(text, skipForward(text, lineEnd, isSpace)), "+<.\"");
}

} // namespace

Call Call::around(const SourceText &source, Range argument)
{
    const std::string_view text = source.text;
    const std::size_t floor = argument.begin - std::min(argument.begin, callReach);
    Call call{.keyword = keywordBefore(text, argument.begin)};
    std::size_t statementBegin = npos;
    std::size_t firstComma = argument.end;
    int depth = 0;
    for (std::size_t i = argument.begin; i-- > floor;) {
        const char c = text[i];
        if (!isOneOf(c, "()[]{},;\n") || source.regions.at(i) != Region::Code)
            continue;
        depth += int(isOneOf(c, ")]}")) - int(isOneOf(c, "([{"));
        if (depth == 0 && c == ',') {
            ++call.index;
            firstComma = i;
        }
        const bool isBoundary = (depth == 0 && (c == ';' || (c == '\n' && endsStatement(text, i)))) || depth < 0;
        statementBegin = isBoundary && statementBegin == npos ? i + 1 : statementBegin;
        if (depth == 0 && c == ';')
            break;
        if (depth >= 0)
            continue;
        const Range name = c == '(' ? nameBefore(text, i) : Range();
        const bool onlyGroups = c == '(' && (name.size() == 0 ? call.index == 0 : isAmong(name.in(text), textMakers));
        if (onlyGroups) {
            const std::size_t qualified = skipBack(text, name.size() ? name.begin : i,
                                                   [](char b) { return isNameChar(b) || isOneOf(b, ".:"); });
            // The walk goes on outward, within the same reach.
            call = {.keyword = keywordBefore(text, qualified)};
            statementBegin = npos;
            depth = 0;
            continue;
        }
        call.isInBrackets = c != '{' || (statementBegin == i + 1 && at(text, skipBack(text, i, isSpace) - 1) != ')');
        call.function = name.in(text);
        call.object = isOneOf(at(text, name.begin - 1), ".:")
            ? nameBefore(text, skipBack(text, name.begin, [](char b) { return isOneOf(b, ".:"); })).in(text)
            : "";
        call.firstArgument = trimmed(slice(text, i + 1, firstComma));
        call.index -= int(call.index > 0 && isAmong(call.firstArgument, "t b tb s.T()"));
        break;
    }
    call.statement = trimmed(slice(text, statementBegin == npos ? floor : statementBegin, argument.begin));
    return call;
}

} // namespace stet
