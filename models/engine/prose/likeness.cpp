#include "engine/prose/likeness.h"

#include "engine/spelling/slip.h"

namespace stet {

namespace {

std::string withoutStyle(std::string_view name)
{
    std::string letters = lowered(name);
    std::erase(letters, '_');
    return letters;
}

bool differsInEnding(std::string_view shorter, std::string_view longer)
{
    return longer.starts_with(shorter) && isAmong(longer.substr(shorter.size()), "s es _");
}

/// `cfg` for `config`
bool isShortFormOf(std::string_view shorter, std::string_view longer)
{
    std::size_t matched = 0;
    for (const char letter : longer)
        matched += std::size_t(at(shorter, matched) == letter);
    return shorter.size() >= 3 && shorter[0] == longer[0] && matched == shorter.size();
}

} // namespace

std::vector<std::string> wordsOfName(std::string_view name)
{
    std::vector<std::string> words;
    forEachWord(name, [&](Range word) { words.push_back(lowered(word.in(name))); });
    return words;
}

bool differInStyle(std::string_view one, std::string_view other)
{
    const auto isSnakeCase = [](std::string_view name) { return slice(name, 1, name.size() - 1).contains('_'); };
    const auto isCamelCase = [&](std::string_view name) {
        return !isSnakeCase(name) && std::ranges::any_of(name.substr(1), isUpper) && std::ranges::any_of(name, isLower);
    };
    return (isSnakeCase(one) && isCamelCase(other)) || (isCamelCase(one) && isSnakeCase(other));
}

Likeness likenessOf(std::string_view one, std::string_view other)
{
    if (one.size() > other.size())
        std::swap(one, other);
    const std::string shorter = withoutStyle(one);
    const std::string longer = withoutStyle(other);
    if (differsInEnding(one, other) || differsInEnding(shorter, longer) || (other[0] == '_' && other.substr(1) == one))
        return Likeness::Ending;
    if (shorter == longer)
        return Likeness::Style;
    const int mostSlips = shorter.size() >= 8 ? 2 : shorter.size() >= 4 ? 1 : 0;
    if (longer.size() <= shorter.size() + 2 && slipBetween(shorter, longer).count <= mostSlips)
        return Likeness::Slip;
    const std::vector<std::string> few = wordsOfName(one);
    const std::vector<std::string> many = wordsOfName(other);
    const auto shared = std::size_t(
        std::ranges::count_if(few, [&](const std::string &word) { return std::ranges::contains(many, word); }));
    if (shorter.size() >= 3 && (longer.starts_with(shorter) || (shared == few.size() && shared > 0)))
        return Likeness::Part;
    if (many.size() == 1 && isShortFormOf(shorter, longer))
        return Likeness::Words;
    return shared > 0 && 2 * shared >= std::max(few.size(), many.size()) ? Likeness::Words : Likeness::None;
}

} // namespace stet
