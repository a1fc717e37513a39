#include "engine/rename/scopes.h"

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
    , nextToken(slice(code, nextBegin, skipForward(code, nextBegin, isNameChar)))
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

std::string_view tokenBefore(std::string_view code, std::size_t offset)
{
    const std::string_view before = slice(code, offset - std::min(offset, scopeReach), offset);
    const std::size_t end = skipBack(before, before.size(), isSpace);
    return slice(before, skipBack(before, end, isNameChar), end);
}

void readScriptScopes(const SourceText &source, std::span<Use *> uses)
{
    for (Use *use : uses) {
        const NameInCode name(source.text, use->offset);
        const bool isSet = at(source.text, name.range.end) == '=' || name.isBefore("()")
            || isAmong(name.previousToken, "for local read function declare");
        if (source.language != Language::Shell || std::ranges::none_of(name.name, isLower)
            || name.previousToken == "export")
            use->role = Role::Environment;
        else if (isSet && name.previous != '-')
            use->role = Role::Internal; // Another script may source this one.
        else if (isOneOf(at(source.text, use->offset - 1), "-/.") || isOneOf(at(source.text, name.range.end), "-/."))
            use->role = Role::Unknown;
    }
}

} // namespace stet
