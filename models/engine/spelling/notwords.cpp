#include "engine/spelling/notwords.h"

#include "engine/spelling/markedup.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// Whether the character continues the word beside it. A byte that is not UTF-8, which comes as an empty `character`,
/// may be an accented letter. Chinese and similar scripts do not count, since they put no spaces around English words.
bool continuesForeignWord(std::optional<char32_t> character)
{
    constexpr char32_t softHyphen = 0xad;
    constexpr char32_t replacementCharacter = 0xfffd;
    if (!character)
        return true;
    const char32_t c = *character;
    if (c < 0x80)
        return false;
    const QChar::Script script = QChar::script(c);
    const bool isEuropean
        = script == QChar::Script_Latin || script == QChar::Script_Cyrillic || script == QChar::Script_Greek;
    return QChar::isMark(c) || c == softHyphen || c == replacementCharacter || (QChar::isLetter(c) && isEuropean);
}

bool touchesForeignLetter(const WordInLine &place)
{
    return continuesForeignWord(characterBefore(place.line, place.word.begin))
        || continuesForeignWord(characterAt(place.line, place.word.end));
}

/// Hashes, ids and base64 change between digits, capitals and small letters far more than names do.
bool isRandom(std::string_view run)
{
    // These count the runs of letters that follow a letter or a digit, and the runs of digits that touch a letter.
    int pieces = 0;
    int digitRuns = 0;
    std::size_t lettersInLongWords = 0;
    std::size_t letters = 0;
    for (std::size_t i = 0; i < run.size();) {
        const std::size_t begin = i;
        if (isDigit(run[i])) {
            i = skipForward(run, i, isDigit);
            if (isLetter(at(run, begin - 1)) || isLetter(at(run, i)))
                ++digitRuns;
        } else if (isLetter(run[i])) {
            i = skipForward(run, i + 1, isUpper(run[i]) && isUpper(at(run, i + 1)) ? isUpper : isLower);
            if (isLetter(at(run, begin - 1)) || isDigit(at(run, begin - 1)))
                ++pieces;
            const std::size_t length = i - begin;
            const std::size_t shortestLongWord = isLower(run[i - 1]) ? 4 : 6;
            letters += length;
            if (length >= shortestLongWord)
                lettersInLongWords += length;
        } else {
            ++i;
        }
    }
    const bool isMostlyWords = lettersInLongWords * 5 >= letters * 3;
    return (digitRuns >= 2 && !isMostlyWords && !run.contains('_')) || (pieces >= 6 && lettersInLongWords * 2 < letters)
        || (digitRuns >= 3 && pieces >= 3);
}

/// `0xface`, `deadbeef`, `cafe01`
bool isNumber(const WordInLine &place)
{
    const auto isHex = [](char c) { return isDigit(c) || (toLower(c) >= 'a' && toLower(c) <= 'f'); };
    const std::string_view token = place.token.in(place.line);
    const std::size_t shortest = place.word == place.token ? 8 : 4;
    return isDigit(token[0]) || (token.size() >= shortest && std::ranges::all_of(token, isHex));
}

bool isInRandomRun(const WordInLine &place)
{
    const std::string_view token = place.token.in(place.line);
    const auto isEncoded
        = [&](char c) { return isNameChar(c) || (place.region != Region::Code && isOneOf(c, "+/=-")); };
    const Range run{skipBack(place.line, place.word.begin, isEncoded),
                    skipForward(place.line, place.word.end, isEncoded)};
    return run != place.word && (isRandom(token) || (run.size() >= 16 && isRandom(run.in(place.line))));
}

/// Matches the end of TeX's `na\"ive`. The rules for markup miss it, because the quote ends the chunk.
bool followsUmlaut(const WordInLine &place)
{
    return place.beforeToken() == '"' && place.beforeToken(2) == '\\' && isLetter(place.beforeToken(3));
}

/// Whether the word is a short suffix of the value before it, as in `n << "th input"`, `the i-th` and `name + "es"`.
bool isEndingOfValue(const WordInLine &place)
{
    if (place.word.size() > 3 || !isLower(place.text()[0]) || place.word.begin != place.token.begin)
        return false;
    const std::string_view before = trimmed(place.upToToken());
    const bool beginsAddedString = place.region == Region::String && isOneOf(place.beforeToken(), "\"'")
        && endsWithAny(trimmed(before.substr(0, before.size() - 1)), "<< + . & ||");
    const bool followsWord
        = before.size() - skipBack(before, before.size(), isLetter) > 1 && place.beforeToken() == ' ';
    return beginsAddedString || (isAmong(place.text(), "th nd") && !followsWord);
}

/// Matches "goin' home", where the apostrophe stands for a letter and does not close a quotation.
bool dropsLastLetter(const WordInLine &place)
{
    const auto opensQuotation
        = [&](std::size_t i) { return place.line[i] == '\'' && !isLetter(at(place.line, i - 1)); };
    return place.text().ends_with("in") && place.afterToken() == '\'' && !isLetter(place.afterToken(2))
        && std::ranges::none_of(std::views::iota(std::size_t(0), place.word.begin), opensQuotation);
}

/// A long run of one letter is padding, a sequence or a drawn-out sound. A key that sticks gives at most three.
bool hasRunOfOneLetter(std::string_view word)
{
    constexpr std::size_t run = 5;
    return std::ranges::any_of(word | std::views::slide(run),
                               [](auto letters) { return std::ranges::count(letters, letters[0]) == run; });
}

} // namespace

bool isNotAWord(const WordInLine &place)
{
    if (touchesForeignLetter(place) || isNumber(place) || isInRandomRun(place) || hasRunOfOneLetter(place.text()))
        return true;
    if (place.region == Region::Code)
        return false;
    if (place.region == Region::Verbatim || isInCodeSpan(place))
        return isInAddress(place) || isInPath(place) || isOneOf(place.beforeToken(), "@\\$%");
    if (followsUmlaut(place) || isEndingOfValue(place) || dropsLastLetter(place))
        return true;
    // A token that no ASCII punctuation touches needs almost no further tests.
    if (place.chunk == place.token)
        return !isAscii(place.beforeToken()) && isInAddress(place);
    return isInAddress(place) || isInPath(place) || isMarkedUp(place);
}

bool isBrokenAcrossLines(std::string_view text, Range word)
{
    // Each line may be a comment of its own, with marks at both its ends.
    const auto isMargin = [](char c) { return isSpace(c) || isOneOf(c, "*/#;%!"); };
    const auto endsLine = [&](std::size_t hyphen) {
        const std::string_view after = slice(text, hyphen + 1, hyphen + 1 + WordInLine::reach);
        return at(text, hyphen) == '-' && isLetter(at(text, hyphen - 1))
            && after.substr(0, skipForward(after, 0, isMargin)).contains('\n');
    };
    const std::string_view before = slice(text, word.begin - std::min(word.begin, WordInLine::reach), word.begin);
    const std::size_t margin = before.size() - skipBack(before, before.size(), isMargin);
    return endsLine(word.end) || (margin > 0 && endsLine(word.begin - margin - 1));
}

} // namespace stet
