#include "engine/spelling/usage.h"

#include "engine/spelling/dependencies.h"
#include "engine/spelling/notwords.h"
#include "engine/spelling/people.h"
#include "engine/spelling/splitwords.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// A neighbouring word is looked for within this many bytes.
constexpr std::size_t reachOfNeighbour = 64;

bool isSpaceOrCommentMark(char c) { return isSpace(c) || c == '*' || c == '/' || c == '#'; }

/// Words are neighbours if they touch, are one space apart, or are on consecutive lines of a comment.
bool joinsNeighbours(std::string_view gap) { return gap.empty() || gap == " " || std::ranges::count(gap, '\n') == 1; }

/// The key of the word before this one in its name or sentence, or zero.
WordKey keyOfPreviousWord(std::string_view text, Range word)
{
    const std::string_view before = slice(text, word.begin - std::min(word.begin, reachOfNeighbour), word.begin);
    std::size_t end = skipBack(before, before.size(), isSpaceOrCommentMark);
    if (!joinsNeighbours(before.substr(end)))
        return 0;
    if (end == before.size() && isOneOf(at(before, end - 1), "_-"))
        --end;
    std::size_t begin = skipBack(before, end, isLower);
    if (begin == end)
        begin = skipBack(before, end, isUpper);
    else if (isUpper(at(before, begin - 1)))
        --begin;
    return begin < end ? keyOf(slice(before, begin, end)) : 0;
}

/// The key of the word after this one in its name or sentence, or zero.
WordKey keyOfNextWord(std::string_view text, Range word)
{
    const std::string_view after = slice(text, word.end, word.end + reachOfNeighbour);
    std::size_t begin = skipForward(after, 0, isSpaceOrCommentMark);
    if (!joinsNeighbours(after.substr(0, begin)))
        return 0;
    if (begin == 0 && isOneOf(at(after, 0), "_-"))
        begin = 1;
    const bool isAcronym = isUpper(at(after, begin)) && !isLower(at(after, begin + 1));
    const std::size_t end = skipForward(after, begin + 1, isAcronym ? isUpper : isLower);
    return isLetter(at(after, begin)) ? keyOf(slice(after, begin, end)) : 0;
}

/// Chinese and Japanese put no spaces around an English word in a sentence.
bool touchesUnspacedScript(const WordInLine &place)
{
    const auto isUnspaced = [](std::optional<char32_t> c) { return c && *c >= 0x3000 && QChar::isLetter(*c); };
    return isUnspaced(characterBefore(place.line, skipBack(place.line, place.token.begin, isBlank)))
        || isUnspaced(characterAt(place.line, skipForward(place.line, place.token.end, isBlank)));
}

/// Whether a foreign function word comes next, as when an English line gives a term in another language.
bool precedesForeignWord(const WordInLine &place, const Lexicon &lexicon)
{
    const std::size_t begin = place.token.end + 1;
    WordMix next;
    if (place.afterToken() == ' ' && isLower(place.afterToken(2)))
        next.addWord(slice(place.line, begin, skipForward(place.line, begin, isLetter)), lexicon);
    return next.foreign + next.perhapsForeign > 0;
}

/// Fills in the fields that apply only to a whole word outside code.
void describeInSentence(const WordInLine &place, const Lexicon &lexicon, Usage &usage)
{
    WordMix others;
    others.add(place.line, {0, place.line.size()}, lexicon, place.token.end);
    const bool isCapitalised = usage.letterCase == LetterCase::Capitalised;
    usage.isForeign = others.isForeign() || (isCapitalised && isCredit(place)) || isInListOfNames(place, others);
    const bool hasSpace = isSpace(place.beforeToken()) || isSpace(place.afterToken()) || isSpace(place.afterToken(2));
    usage.inSentence
        = (hasSpace && (others.known > 0 || lexicon.find(usage.before).isEnglish())) || touchesUnspacedScript(place);
    usage.isLoneValue = !usage.inSentence && place.region != Region::Comment && place.region != Region::Prose;
    usage.isHyphenated = place.beforeToken() == '-' || place.afterToken() == '-';
    const bool endsAsAbbreviation = place.afterToken() == '.'
        && (isOneOf(place.afterToken(2), ",;")
            || (place.afterToken(2) == ' ' && (isLower(place.afterToken(3)) || isDigit(place.afterToken(3)))));
    const bool fillsCell
        = trimmed(place.upToToken()).ends_with('|') && trimmed(place.line.substr(place.token.end)).starts_with('|');
    usage.mayBeDeliberate = endsAsAbbreviation || (fillsCell && usage.letterCase == LetterCase::Lower)
        || mayBeMentioned(place) || precedesForeignWord(place, lexicon);
    usage.isDefined = isBeingDefined(place);
    usage.mayBeName = isCapitalised && mayBeName(place, usage, others, lexicon);
}

} // namespace

Usage examine(std::string_view text, Range word, Region region, const Lexicon &lexicon)
{
    WordInLine place(text, word, region);
    if (region == Region::Verbatim && isInLinkText(place))
        place.region = Region::Prose;
    Usage usage;
    usage.letterCase = letterCaseOf(place.text());
    usage.isDependency = namesDependency(place);
    if (usage.letterCase == LetterCase::Mixed || isNotAWord(place) || isBrokenAcrossLines(text, word)
        || isPieceOfWord(place, lexicon))
        return usage;
    usage.isQuotedCode = place.region == Region::Verbatim || (place.region != Region::Code && isInCodeSpan(place));
    usage.isWord = !usage.isQuotedCode || isInQuotedName(place);
    usage.inCode = place.region == Region::Code || usage.isQuotedCode;
    usage.isWholeToken = place.word == place.token;
    usage.beforeApostrophe = place.afterToken() == '\'' && place.afterToken(2) == 't';
    // The only neighbours of a word in a name are the other words of that name.
    const bool isInName = usage.inCode || !usage.isWholeToken;
    if (!isInName || place.word.begin > place.token.begin)
        usage.before = keyOfPreviousWord(text, word);
    if (!isInName || place.word.end < place.token.end)
        usage.after = keyOfNextWord(text, word);
    if (!isInName)
        describeInSentence(place, lexicon, usage);
    return usage;
}

} // namespace stet
