#include "planter.h"

#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

namespace stet {

std::string TypoPlanter::withSlip(std::string word)
{
    // People seldom get the first letter wrong.
    const std::size_t i = randomBelow(25) == 0 ? 0 : 1 + randomBelow(word.size() - 1);
    const auto keyNear = [this](char c) {
        char key = char('a' + randomBelow(26));
        const bool isAnyKey = randomBelow(5) == 0;
        while (!isAnyKey && !keysTouch(key, c))
            key = char('a' + randomBelow(26));
        return key;
    };
    const char vowel = "aeeiou"[randomBelow(6)];
    // The shares of the kinds are about those in codespell's list.
    const std::size_t percent = randomBelow(100);
    const auto addedLetter = [&] {
        if (percent < 68)
            return vowel;
        return percent < 73 ? word[randomBelow(word.size())] : keyNear(word[i]);
    };
    if (percent < 23 && i + 1 < word.size())
        std::swap(word[i], word[i + 1]);
    else if (percent < 57)
        word.erase(i, 1);
    else if (percent < 63)
        word.insert(i, 1, word[i]);
    else if (percent < 78)
        word.insert(i + randomBelow(2), 1, addedLetter());
    else
        word[i] = isVowel(word[i]) && percent < 94 ? vowel : keyNear(word[i]);
    return word;
}

std::string TypoPlanter::withTypos(const SourceText &source)
{
    constexpr std::size_t oneInText = 1500;
    constexpr std::size_t oneInCode = 20000;
    constexpr std::size_t mostTypos = 1200;
    const std::string_view text = source.text;
    // For each offset, the size of the word there and the typo that replaces it.
    std::map<std::size_t, std::pair<std::size_t, std::string>> changes;
    source.forEachWord({0, source.text.size()}, [&](Range range, Region region) {
        const bool isText = region == Region::Comment || region == Region::Prose || region == Region::String;
        if (range.size() < 4 || (!isText && region != Region::Code) || randomBelow(isText ? oneInText : oneInCode) != 0)
            return;
        const std::string word = lowered(range.in(text));
        const LexiconEntry &entry = m_lexicon.find(word);
        // Long words are likelier to be mistyped.
        if (randomBelow(10) >= word.size())
            return;
        if (m_originals.size() > mostTypos || entry.isListed() || (!entry.isKnown() && word.size() < 6))
            return;
        // A word is chosen less readily each time, so that the commonest words are not all that the model sees.
        const std::size_t timesChosen = ++m_timesChosen[keyOf(word)];
        if (randomBelow(timesChosen) != 0)
            return;
        const std::string typo = word.size() >= 8 && randomBelow(9) == 0 ? withSlip(withSlip(word)) : withSlip(word);
        if (typo == word || m_lexicon.find(typo).isKnown() || !m_originals.emplace(typo, word).second)
            return;
        changes[range.begin] = {range.size(), inCaseOf(range.in(text), typo)};
        if (isText)
            return;
        // A misspelled identifier is misspelled wherever it is used.
        const Range name = tokenAround(text, range);
        forEachToken(text, [&](Range token) {
            if (token.in(text) == name.in(text))
                changes[token.begin + range.begin - name.begin] = changes[range.begin];
        });
    });
    std::string result;
    std::size_t done = 0;
    for (const auto &[offset, change] : changes) {
        result.append(slice(text, done, offset)).append(change.second);
        done = offset + change.first;
    }
    return result.append(slice(text, done, npos));
}

std::string TypoPlanter::originalOf(const std::string &typo) const
{
    const auto found = m_originals.find(typo);
    return found == m_originals.end() ? std::string() : found->second;
}

} // namespace stet
