#include "engine/scan/phrases.h"

namespace stet {

std::optional<CorrectedPhrase> phraseAt(std::string_view text, Range firstWord, const FileRules &rules)
{
    constexpr std::size_t longestPhrase = 120;
    const std::size_t begin = firstWord.begin;
    if (isNameChar(at(text, begin - 1)) && at(text, begin - 2) != '\\')
        return std::nullopt;
    std::optional<CorrectedPhrase> longest;
    std::string key(firstWord.in(text));
    for (std::size_t end = firstWord.end; end < begin + longestPhrase && !isOneOf(at(text, end), "\r\n");) {
        const char c = text[end++];
        if (!isBlank(c) || key.back() != ' ')
            key += isBlank(c) ? ' ' : c;
        if (isBlank(c) || isNameChar(at(text, end)))
            continue;
        if (const FileRules::Correction rule = rules.correctionOf(key, key); rule.words)
            longest = {{begin, end}, rule};
    }
    return longest;
}

} // namespace stet
