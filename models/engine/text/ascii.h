#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

// Byte-level helpers. The engine keeps text and paths as bytes, so that what is not UTF-8 survives.
namespace stet {

constexpr std::size_t npos = std::string_view::npos;

constexpr bool isLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isLetter(char c) { return isLower(c) || isUpper(c); }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
/// An ASCII letter, a digit or an underscore.
constexpr bool isNameChar(char c)
{
    // One table lookup is quicker than three range checks whose outcome cannot be predicted.
    static constexpr std::array<bool, 256> table = [] {
        std::array<bool, 256> isOne{};
        for (char each = 0; each < 'z' + 1; ++each)
            isOne[static_cast<unsigned char>(each)] = isLetter(each) || isDigit(each) || each == '_';
        return isOne;
    }();
    return table[static_cast<unsigned char>(c)];
}
constexpr bool isBlank(char c) { return c == ' ' || c == '\t'; }
constexpr bool isSpace(char c) { return isBlank(c) || c == '\n' || c == '\r'; }
constexpr bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }
/// Whether the byte can be part of a name, or of a word in any script.
constexpr bool isWordByte(char c) { return isNameChar(c) || !isAscii(c); }
/// Whether the set holds the byte. The compiler unrolls this loop into a few comparisons, where `contains` would call
/// memchr.
[[gnu::always_inline]] constexpr bool isOneOf(char c, std::string_view set)
{
    bool isFound = false;
#pragma GCC unroll 16
    for (const char each : set)
        isFound |= each == c;
    return isFound;
}
constexpr char toLower(char c) { return isUpper(c) ? char(c + 32) : c; }
constexpr char toUpper(char c) { return isLower(c) ? char(c - 32) : c; }

/// The byte at an index, or `\n` outside the text. Callers need no bounds checks, not even for `at(text, 0 - 1)`.
constexpr char at(std::string_view text, std::size_t index) { return index < text.size() ? text[index] : '\n'; }

inline std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

/// The offset of the first byte from `from` on that fails the test, or the end of the text.
template<typename Test>
constexpr std::size_t skipForward(std::string_view text, std::size_t from, Test test)
{
    while (from < text.size() && test(text[from]))
        ++from;
    return from;
}

/// Goes back from `end` over the bytes that pass the test, and returns the offset of the first of them.
template<typename Test>
constexpr std::size_t skipBack(std::string_view text, std::size_t end, Test test)
{
    while (end > 0 && test(text[end - 1]))
        --end;
    return end;
}

/// The bytes from `begin` up to `end`, as far as the text has them.
constexpr std::string_view slice(std::string_view text, std::size_t begin, std::size_t end)
{
    return begin < std::min(end, text.size()) ? text.substr(begin, end - begin) : std::string_view();
}

constexpr std::string_view trimmed(std::string_view text)
{
    return slice(text, skipForward(text, 0, isSpace), skipBack(text, text.size(), isSpace));
}

constexpr std::size_t findOrEnd(std::string_view text, const auto &needle, std::size_t from)
{
    return std::min(text.find(needle, from), text.size());
}

/// Whether the word is in a space-separated list, as in `isAmong(extension, "po ts")`.
constexpr bool isAmong(std::string_view word, std::string_view list)
{
    if (word.empty())
        return false;
    for (std::size_t i = list.find(word); i != npos; i = list.find(word, i + 1)) {
        if (isSpace(at(list, i - 1)) && isSpace(at(list, i + word.size())))
            return true;
    }
    return false;
}

/// The parts between separators, without the empty ones.
inline std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = findOrEnd(text, separator, begin);
        if (end > begin)
            parts.push_back(slice(text, begin, end));
        begin = end + 1;
    }
    return parts;
}

/// Whether the test holds for any of the parts that `split` would give.
constexpr bool anyPart(std::string_view text, char separator, const auto &test)
{
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = skipForward(text, begin, [separator](char c) { return c != separator; });
        if (end > begin && test(slice(text, begin, end)))
            return true;
        begin = end + 1;
    }
    return false;
}

/// Whether the text holds any of the needles, which are a list such as `"TODO FIXME"`.
constexpr bool containsAny(std::string_view text, std::string_view needles, char separator = ' ')
{
    return anyPart(needles, separator, [text](std::string_view needle) { return text.contains(needle); });
}

constexpr bool startsWithAny(std::string_view text, std::string_view beginnings, char separator = ' ')
{
    return anyPart(beginnings, separator, [text](std::string_view beginning) { return text.starts_with(beginning); });
}

constexpr bool endsWithAny(std::string_view text, std::string_view endings)
{
    // Only the endings whose last letter is the text's last letter are compared, and those are few.
    for (std::size_t last = text.empty() ? npos : endings.find(text.back()); last != npos;
         last = endings.find(text.back(), last + 1)) {
        const bool isEndOfEntry = text.back() != ' ' && isSpace(at(endings, last + 1));
        if (isEndOfEntry && text.ends_with(slice(endings, endings.rfind(' ', last) + 1, last + 1)))
            return true;
    }
    return false;
}

inline QString toQString(std::string_view text) { return QString::fromUtf8(text.data(), qsizetype(text.size())); }

} // namespace stet
