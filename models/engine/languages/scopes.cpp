#include "engine/languages/scopes.h"

#include <set>

namespace stet {

std::string codeOnly(const SourceText &source)
{
    std::string code(source.text);
    const auto &spans = source.regions.spans();
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const std::size_t begin = std::min<std::size_t>(spans[i].begin, code.size());
        const std::size_t end
            = i + 1 < spans.size() ? std::min<std::size_t>(spans[i + 1].begin, code.size()) : code.size();
        if (spans[i].region != Region::Code)
            std::fill_n(code.data() + begin, end - begin, spans[i].region == Region::String ? '"' : ' ');
    }
    return code;
}

NameInCode::NameInCode(std::string_view wholeCode, std::size_t offset)
    : code(wholeCode)
    , range{offset, skipForward(code, offset, isNameChar)}
    , name(range.in(code))
    , previousEnd(skipBack(code, offset, isSpace))
    , nextBegin(skipForward(code, range.end, isSpace))
    , previous(at(code, previousEnd - 1))
    , next(at(code, nextBegin))
    , previousToken(slice(code, skipBack(code, previousEnd, isNameChar), previousEnd))
    , nextToken(tokenAt(code, nextBegin))
{
}

std::string_view NameInCode::lineBefore() const
{
    constexpr std::size_t reach = 400;
    return trimmed(slice(code, lineAround(code, range.begin, reach).begin, range.begin));
}

std::string_view NameInCode::upTo(std::string_view marks) const
{
    const std::string_view rest = code.substr(range.end, scopeReach);
    return rest.substr(0, rest.find_first_of(marks));
}

bool hasTokenAmong(std::string_view code, std::string_view tokens)
{
    for (std::size_t begin = 0; begin < tokens.size();) {
        const std::string_view token = slice(tokens, begin, findOrEnd(tokens, ' ', begin));
        for (std::size_t i = code.find(token); i != npos; i = code.find(token, i + token.size())) {
            if (!isNameChar(at(code, i - 1)) && !isNameChar(at(code, i + token.size())))
                return true;
        }
        begin += token.size() + 1;
    }
    return false;
}

Range findTokenAmong(std::string_view code, Range within, std::string_view tokens)
{
    Range found;
    const std::string_view part = slice(code, within.begin, within.end);
    forEachToken(part, [&](Range token) {
        if (found.size() == 0 && isAmong(token.in(part), tokens))
            found = {within.begin + token.begin, within.begin + token.end};
    });
    return found;
}

std::string_view tokenAt(std::string_view code, std::size_t offset)
{
    return slice(code, offset, skipForward(code, offset, isNameChar));
}

Range rangeOfTokenBefore(std::string_view code, std::size_t offset)
{
    offset = std::min(offset, code.size());
    const std::size_t floor = offset - std::min(offset, scopeReach);
    const std::string_view before = slice(code, floor, offset);
    const std::size_t end = skipBack(before, before.size(), isSpace);
    return {floor + skipBack(before, end, isNameChar), floor + end};
}

std::string_view tokenBefore(std::string_view code, std::size_t offset)
{
    return offset > code.size() ? "" : rangeOfTokenBefore(code, offset).in(code);
}

void noteAnnotations(std::string_view code, Range within, std::string_view harmless, NameUse &use)
{
    const std::string_view part = code.substr(0, within.end);
    for (std::size_t mark = part.find('@', within.begin); mark != npos; mark = part.find('@', mark + 1)) {
        const std::size_t end = skipForward(part, mark + 1, [](char c) { return isNameChar(c) || c == '.'; });
        if (end > mark + 1 && !isAmong(tokenBefore(part, end), harmless))
            use.reflectsIn(NameUse::Reflector::Annotation, code, {mark, end});
    }
}

std::size_t endOfSplicedLine(std::string_view text, std::size_t from)
{
    std::size_t end = findOrEnd(text, '\n', from);
    while (end < text.size() && at(text, end - (at(text, end - 1) == '\r' ? 2 : 1)) == '\\')
        end = findOrEnd(text, '\n', end + 1);
    return end;
}

void hoistLocals(std::string_view text, std::span<NameUse *> uses)
{
    const auto nameAndFunction
        = [text](const NameUse *use) { return std::pair(tokenAt(text, use->offset), use->function); };
    std::set<std::pair<std::string_view, std::size_t>> declared;
    for (const NameUse *use : uses) {
        if (isLocal(use->role))
            declared.insert(nameAndFunction(use));
    }
    for (NameUse *use : uses) {
        if (use->role == Role::Plain && declared.contains(nameAndFunction(use)))
            use->role = Role::Local;
    }
}

} // namespace stet
