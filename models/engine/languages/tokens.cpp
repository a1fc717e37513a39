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
    // The limit keeps a huge run of spaces or letters from costing quadratic time.
    constexpr std::size_t reach = 1500;
    const std::string_view before = offset > code.size() ? "" : slice(code, offset - std::min(offset, reach), offset);
    const std::size_t end = skipBack(before, before.size(), isSpace);
    return slice(before, skipBack(before, end, isNameChar), end);
}

std::size_t endOfSplicedLine(std::string_view text, std::size_t from)
{
    const auto isSpliced = [text](std::size_t lineFeed) {
        const std::size_t last = at(text, lineFeed - 1) == '\r' ? lineFeed - 2 : lineFeed - 1;
        return at(text, last) == '\\';
    };
    std::size_t end = findOrEnd(text, '\n', from);
    while (end < text.size() && isSpliced(end))
        end = findOrEnd(text, '\n', end + 1);
    return end;
}

std::size_t endOfLongBracket(std::string_view text, std::size_t offset)
{
    if (at(text, offset) != '[')
        return npos;
    const std::size_t second = skipForward(text, offset + 1, [](char c) { return c == '='; });
    if (at(text, second) != '[')
        return npos;
    const std::string closer = ']' + std::string(second - offset - 1, '=') + ']';
    return findOrEnd(text, closer, second) + closer.size();
}

} // namespace stet
