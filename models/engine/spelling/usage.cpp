#include "engine/spelling/usage.h"

#include "engine/spelling/dependencies.h"
#include "engine/spelling/notwords.h"
#include "engine/spelling/people.h"
#include "engine/spelling/splitwords.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// The neighbour in a name or a sentence, which may go on in the next line of a comment.
WordKey keyOfNeighbour(std::string_view text, Range word, bool isBefore)
{
    const auto isMargin = [](char c) { return isSpace(c) || c == '*' || c == '/' || c == '#'; };
    const std::string_view side = isBefore ? slice(text, word.begin - std::min<std::size_t>(word.begin, 64), word.begin)
                                           : slice(text, word.end, word.end + 64);
    std::size_t gapSize
        = isBefore ? side.size() - skipBack(side, side.size(), isMargin) : skipForward(side, 0, isMargin);
    const std::string_view gap = isBefore ? side.substr(side.size() - gapSize) : side.substr(0, gapSize);
    if (gap.empty() && isOneOf(at(side, isBefore ? side.size() - 1 : 0), "_-"))
        gapSize = 1;
    else if (!gap.empty() && gap != " " && std::ranges::count(gap, '\n') != 1)
        return 0;
    if (isBefore) {
        const std::size_t end = side.size() - gapSize;
        std::size_t begin = skipBack(side, end, isLower);
        begin = begin == end ? skipBack(side, end, isUpper) : begin - std::size_t(isUpper(at(side, begin - 1)));
        return begin < end ? keyOf(slice(side, begin, end)) : 0;
    }
    const bool isAcronym = isUpper(at(side, gapSize)) && !isLower(at(side, gapSize + 1));
    const std::size_t end = skipForward(side, gapSize + 1, isAcronym ? isUpper : isLower);
    return isLetter(at(side, gapSize)) ? keyOf(slice(side, gapSize, end)) : 0;
}

/// Chinese and Japanese put no spaces around an English word in a sentence.
bool touchesUnspacedScript(const WordInLine &place)
{
    const auto isUnspaced = [](std::optional<char32_t> c) { return c && *c >= 0x3000 && QChar::isLetter(*c); };
    return isUnspaced(characterBefore(place.line, skipBack(place.line, place.token.begin, isBlank)))
        || isUnspaced(characterAt(place.line, skipForward(place.line, place.token.end, isBlank)));
}

/// An English line may give a term in another language.
bool precedesForeignWord(const WordInLine &place, const Lexicon &lexicon)
{
    const std::size_t begin = place.token.end + 1;
    WordMix next;
    if (place.afterToken() == ' ' && isLower(place.afterToken(2)))
        next.addWord(slice(place.line, begin, skipForward(place.line, begin, isLetter)), lexicon);
    return next.foreign + next.perhapsForeign > 0;
}

} // namespace

Usage examine(std::string_view text, Range word, Region region, const Lexicon &lexicon)
{
    WordInLine place(text, word, region);
    if (region == Region::Verbatim && isInLinkText(place))
        region = place.region = Region::Prose;
    Usage usage;
    usage.letterCase = letterCaseOf(place.text());
    usage.isDependency = namesDependency(place);
    if (usage.letterCase == LetterCase::Mixed || isNotAWord(place) || isBrokenAcrossLines(text, word)
        || isPieceOfWord(place, lexicon))
        return usage;
    usage.isQuotedCode = region == Region::Verbatim || (region != Region::Code && isInCodeSpan(place));
    usage.isWord = !usage.isQuotedCode || isInQuotedName(place);
    usage.inCode = region == Region::Code || usage.isQuotedCode;
    usage.isWholeToken = place.word == place.token;
    usage.beforeApostrophe = place.afterToken() == '\'' && place.afterToken(2) == 't';
    const bool staysInName = usage.inCode || !usage.isWholeToken;
    if (!staysInName || place.word.begin > place.token.begin)
        usage.before = keyOfNeighbour(text, word, true);
    if (!staysInName || place.word.end < place.token.end)
        usage.after = keyOfNeighbour(text, word, false);
    if (staysInName)
        return usage;

    WordMix others;
    others.add(place.line, {0, place.line.size()}, lexicon, place.token.end);
    const bool isCapitalised = usage.letterCase == LetterCase::Capitalised;
    usage.isForeign = others.isForeign() || (isCapitalised && isCredit(place)) || isInListOfNames(place, others);
    const bool hasSpace = isSpace(place.beforeToken()) || isSpace(place.afterToken()) || isSpace(place.afterToken(2));
    usage.inSentence
        = (hasSpace && (others.known > 0 || lexicon.find(usage.before).isEnglish())) || touchesUnspacedScript(place);
    usage.isLoneValue = !usage.inSentence && region != Region::Comment && region != Region::Prose;
    usage.isHyphenated = place.beforeToken() == '-' || place.afterToken() == '-';
    const bool endsAsAbbreviation = place.afterToken() == '.'
        && (isOneOf(place.afterToken(2), ",;")
            || (place.afterToken(2) == ' ' && (isLower(place.afterToken(3)) || isDigit(place.afterToken(3)))));
    const bool fillsCell
        = trimmed(place.upToToken()).ends_with('|') && trimmed(place.line.substr(place.token.end)).starts_with('|');
    usage.mayBeMeantSo = endsAsAbbreviation || (fillsCell && usage.letterCase == LetterCase::Lower)
        || mayBeMentioned(place) || precedesForeignWord(place, lexicon);
    usage.isDefined = isBeingDefined(place);
    usage.mayBeName = isCapitalised && mayBeName(place, usage, others, lexicon);
    return usage;
}

} // namespace stet
