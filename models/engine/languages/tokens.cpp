#include "tokens.h"

#include <set>

namespace stet {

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

std::string_view tokenAt(std::string_view code, std::size_t offset)
{
    return slice(code, offset, skipForward(code, offset, isNameChar));
}

std::string_view tokenBefore(std::string_view code, std::size_t offset)
{
    // Looking no further keeps a huge run of spaces or letters cheap.
    constexpr std::size_t reach = 1500;
    const std::string_view before = offset > code.size() ? "" : slice(code, offset - std::min(offset, reach), offset);
    const std::size_t end = skipBack(before, before.size(), isSpace);
    return slice(before, skipBack(before, end, isNameChar), end);
}

std::size_t endOfSplicedLine(std::string_view text, std::size_t from)
{
    std::size_t end = findOrEnd(text, '\n', from);
    while (end < text.size() && at(text, end - (at(text, end - 1) == '\r' ? 2 : 1)) == '\\')
        end = findOrEnd(text, '\n', end + 1);
    return end;
}

} // namespace stet
