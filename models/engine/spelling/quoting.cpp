#include "engine/spelling/quoting.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view sicMarks = "[sic] (sic)";
constexpr std::string_view wordsAboutSpelling = "typo misspel spelling spelled spelt";
/// What may stand between a misspelling and its correction, written without spaces.
constexpr std::string_view pairingLinks
    = "-> --> => ==> → | : with to not vs vs. insteadof shouldbe ratherthan becomes";
constexpr std::string_view wordsBeforeExample = "as like e.g. e.g., typo misspelling spelled spelt misspelled misspelt";
constexpr std::string_view headsOfExampleList = "typos: misspellings: typo: misspelling:";

/// Matches `teh -> the` and `"the", not "teh"`.
bool isPairedWith(const WordInLine &place, Range other)
{
    std::string link
        = lowered(slice(place.line, std::min(other.end, place.word.end), std::max(other.begin, place.word.begin)));
    std::erase_if(link, [](char c) { return isOneOf(c, " \t\"'`*_,()"); });
    return isAmong(link, pairingLinks);
}

/// `*teh*`
bool isEmphasised(const WordInLine &place)
{
    return isOneOf(place.beforeToken(), "*_") && isOneOf(place.afterToken(), "*_");
}

/// `such as teh`
bool isIntroducedAsExample(const WordInLine &place)
{
    const std::string before = lowered(place.upToToken());
    return isAmong(lastChunkOf(before), wordsBeforeExample) || containsAny(before, headsOfExampleList);
}

} // namespace

bool isInQuotes(const WordInLine &place)
{
    const auto isQuote = [](std::optional<char32_t> c) { return c && std::u32string_view(U"\"'“”‘’«»").contains(*c); };
    const bool hasMarkBeforeQuote = isOneOf(place.afterToken(), ".,\\");
    const std::size_t end = hasMarkBeforeQuote ? place.token.end + 1 : place.token.end;
    return isQuote(characterBefore(place.line, place.token.begin)) && isQuote(characterAt(place.line, end));
}

bool mayBeMentioned(const WordInLine &place)
{
    constexpr std::string_view introductions = "such as|named|the word|the term|written by|reviewed by|reported by";
    const std::string before = lowered(trimmed(place.upToToken()));
    const auto introduces = [&](std::string_view words) {
        const std::size_t where = before.rfind(words);
        if (where == npos)
            return false;
        // A few other examples may stand between the introduction and the word.
        const std::string_view between = slice(before, where + words.size(), npos);
        return between.empty() || (std::ranges::count(between, ' ') <= 3 && endsWithAny(between, ", and or"));
    };
    return anyPart(introductions, '|', introduces) || containsAny(lowered(place.line), "typo misspel");
}

bool isBeingDefined(const WordInLine &place)
{
    const std::string_view before = place.upToToken();
    const std::string_view after = slice(place.line, place.token.end, npos);
    const bool beginsLine = std::ranges::none_of(before, isNameChar) || isAmong(lowered(trimmed(before)), "a an");
    return beginsLine
        && ((isEmphasised(place) && containsAny(after.substr(0, 4), ":"))
            || startsWithAny(after, " is a | is an | stands for | means ", '|'));
}

bool isQuotedOnPurpose(const WordInLine &place, std::string_view correction)
{
    if (place.region == Region::Code)
        return false;
    bool namesCorrection = false;
    bool isPaired = false;
    forEachWord(place.line, [&](Range word) {
        if (keyOf(word.in(place.line)) == keyOf(correction)) {
            namesCorrection = true;
            isPaired = isPaired || isPairedWith(place, word);
        }
    });
    const std::string line = lowered(place.line);
    if (isPaired || containsAny(line, sicMarks))
        return true;
    const bool isSetApart = isInQuotes(place) || isEmphasised(place);
    if (containsAny(line, wordsAboutSpelling))
        return isSetApart || namesCorrection || isIntroducedAsExample(place);
    return namesCorrection && isSetApart && place.region != Region::String;
}

} // namespace stet
