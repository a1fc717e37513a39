#include "engine/spelling/quoting.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view sicMarks = "[sic] (sic)";
constexpr std::string_view wordsAboutSpelling = "typo misspel spelling spelled spelt";
/// Written without their spaces.
constexpr std::string_view pairingLinks
    = "-> --> => ==> → | : with to not vs vs. insteadof shouldbe ratherthan becomes";
constexpr std::string_view wordsBeforeExample = "as like e.g. e.g., typo misspelling spelled spelt misspelled misspelt";
constexpr std::string_view headsOfExampleList = "typos: misspellings: typo: misspelling:";

/// `teh -> the`, `"the", not "teh"`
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
    const std::size_t end = place.token.end + std::size_t(isOneOf(place.afterToken(), ".,\\"));
    return isQuote(characterBefore(place.line, place.token.begin)) && isQuote(characterAt(place.line, end));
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
