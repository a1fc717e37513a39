#include "engine/prose/namesimilarity.h"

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

/// Whether the shorter name is the longer one with letters left out, as `cfg` is for `config`.
bool isShortFormOf(std::string_view shorter, std::string_view longer)
{
    std::size_t matched = 0;
    for (const char letter : longer) {
        if (at(shorter, matched) == letter)
            ++matched;
    }
    return shorter.size() >= 3 && shorter[0] == longer[0] && matched == shorter.size();
}

/// Whether the name has small letters, and a capital after its first character.
bool hasCamelCaseHump(std::string_view name)
{
    return std::ranges::any_of(slice(name, 1, npos), isUpper) && std::ranges::any_of(name, isLower);
}

/// How many typing errors a name of this length can have and still be recognized.
int mostSlipsInName(std::size_t length)
{
    if (length >= 8)
        return 2;
    return length >= 4 ? 1 : 0;
}

} // namespace

std::vector<std::string> wordsOfName(std::string_view name)
{
    std::vector<std::string> words;
    forEachWord(name, [&](Range word) { words.push_back(lowered(word.in(name))); });
    return words;
}

bool isCompoundName(std::string_view name) { return slice(name, 1, npos).contains('_') || hasCamelCaseHump(name); }

bool differInStyle(std::string_view one, std::string_view other)
{
    const auto isSnakeCase = [](std::string_view name) { return slice(name, 1, name.size() - 1).contains('_'); };
    const auto isCamelCase = [&](std::string_view name) { return !isSnakeCase(name) && hasCamelCaseHump(name); };
    return (isSnakeCase(one) && isCamelCase(other)) || (isCamelCase(one) && isSnakeCase(other));
}

NameSimilarity similarityOfNames(std::string_view one, std::string_view other)
{
    if (one.size() > other.size())
        std::swap(one, other);
    const std::string shorter = withoutStyle(one);
    const std::string longer = withoutStyle(other);
    if (differsInEnding(one, other) || differsInEnding(shorter, longer) || (other[0] == '_' && other.substr(1) == one))
        return NameSimilarity::Ending;
    if (shorter == longer)
        return NameSimilarity::Style;
    if (longer.size() <= shorter.size() + 2 && slipBetween(shorter, longer).count <= mostSlipsInName(shorter.size()))
        return NameSimilarity::Slip;
    const std::vector<std::string> shorterWords = wordsOfName(one);
    const std::vector<std::string> longerWords = wordsOfName(other);
    const auto shared = std::size_t(std::ranges::count_if(
        shorterWords, [&](const std::string &word) { return std::ranges::contains(longerWords, word); }));
    if (shorter.size() >= 3 && (longer.starts_with(shorter) || (shared == shorterWords.size() && shared > 0)))
        return NameSimilarity::Part;
    if (longerWords.size() == 1 && isShortFormOf(shorter, longer))
        return NameSimilarity::Words;
    return shared > 0 && 2 * shared >= std::max(shorterWords.size(), longerWords.size()) ? NameSimilarity::Words
                                                                                         : NameSimilarity::None;
}

} // namespace stet
