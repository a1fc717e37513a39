#include "engine/scan/phrases.h"

namespace stet {

std::optional<CorrectedPhrase> phraseAt(std::string_view text, Range firstWord, const FileRules &rules)
{
    constexpr std::size_t longestPhrase = 120;
    const std::size_t begin = firstWord.begin;
    // The letter before the word may belong to an escape such as `\n`.
    const bool isInsideToken = isNameChar(at(text, begin - 1)) && at(text, begin - 2) != '\\';
    if (isInsideToken)
        return std::nullopt;
    std::optional<CorrectedPhrase> longest;
    std::string key(firstWord.in(text));
    for (std::size_t end = firstWord.end; end < begin + longestPhrase && !isOneOf(at(text, end), "\r\n");) {
        const char c = text[end++];
        // A run of blanks counts as one space.
        if (!isBlank(c))
            key += c;
        else if (key.back() != ' ')
            key += ' ';
        if (isBlank(c) || isNameChar(at(text, end)))
            continue;
        if (const FileRules::Correction rule = rules.correctionOf(key, key); rule.words)
            longest = {{begin, end}, rule};
    }
    return longest;
}

} // namespace stet
