#include "engine/text/lettercase.h"

#include "engine/text/ascii.h"

namespace stet {

LetterCase letterCaseOf(std::string_view word)
{
    const auto capitals = std::ranges::count_if(word, isUpper);
    if (capitals == 0)
        return LetterCase::Lower;
    if (capitals == 1 && isUpper(word[0]))
        return LetterCase::Capitalised;
    return std::ranges::any_of(word, isLower) ? LetterCase::Mixed : LetterCase::Upper;
}

std::string inCaseOf(std::string_view word, std::string_view correction)
{
    std::string result(correction);
    if (letterCaseOf(word) == LetterCase::Upper)
        std::ranges::transform(result, result.begin(), toUpper);
    else if (!result.empty() && isUpper(at(word, 0)))
        result[0] = toUpper(result[0]);
    return result;
}

std::string inStyleOfName(std::string_view name, std::string_view word, std::string_view correction)
{
    // A name of both styles, such as `GetAll_Test`, takes the style of the part that holds the word.
    const bool isInCamelCasePart = anyPart(name, '_', [&](std::string_view part) {
        return part.contains(word) && part != word && std::ranges::any_of(part, isUpper);
    });
    const bool isOnePart = std::ranges::any_of(name, isUpper) && !slice(name, 2, name.size() - 1).contains('_');
    const bool isCamelCase = letterCaseOf(word) != LetterCase::Upper && (isOnePart || isInCamelCasePart);
    std::string result;
    bool startsWord = false;
    // "GitHub" keeps its capitals in `GithubClient`, but not in `github_client`.
    const bool keepsCapitals
        = letterCaseOf(word) == LetterCase::Capitalised && letterCaseOf(correction) == LetterCase::Mixed;
    for (const char c : inCaseOf(word, keepsCapitals ? std::string(correction) : lowered(correction))) {
        if (c == ' ' || c == '-') {
            startsWord = isCamelCase;
            result += isCamelCase ? "" : "_";
        } else if (c != '\'') {
            result += startsWord ? toUpper(c) : c;
            startsWord = false;
        }
    }
    return result;
}

} // namespace stet
