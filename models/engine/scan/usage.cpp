#include "engine/scan/usage.h"

#include "engine/scan/notwords.h"
#include "engine/text/lines.h"

#include <unordered_map>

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

/// Above zero for the small words of English, below it for those of other languages written in
/// Latin letters: -2 unless programmers use the word too.
int languageSignal(WordKey key)
{
    static const auto signalOfWord = [] {
        constexpr std::string_view english
            = "the of and to is that this for with be are it not if we you from by which will should can when "
              "have has or but there these was been its into must";
        constexpr std::string_view foreign
            = "le la les des du une un est et pour avec dans sur pas qui que cette ce sont nous vous ne au aux de il "
              "der das und ist nicht ein eine einen einer mit von zu den dem auf wird werden wenn oder sich sind als "
              "im zum zur auch nach bei wir el los las del una por para con se es como pero este esta al su en "
              "di della che non per sono questo questa gli nel alla lo os um uma com em da dos ao seu "
              "het een van niet voor zijn wordt deze naar dat te och att det som inte ett av og ikke til "
              "jest nie dla oraz yang untuk dengan dan ini bir ve ile";
        std::unordered_map<WordKey, int> table;
        for (const std::string_view word : split(english, ' '))
            table[keyOf(word)] = 1;
        for (const std::string_view word : split(foreign, ' '))
            table[keyOf(word)]
                = isAmong(
                      word,
                      "os com em dat ini ve im es se en ne att av dos al lo au aux est den sur su un de con per pas dan")
                ? -1
                : -2;
        return table;
    }();
    const auto found = signalOfWord.find(key);
    return found == signalOfWord.end() ? 0 : found->second;
}

/// The other free-standing words of a line.
struct Company {
    int known = 0;
    int strange = 0;
    int englishSignals = 0;
    int foreignSignals = 0;
    int plainlyForeign = 0;
    int accented = 0;
    int capitalised = 0;
    int lowerCase = 0;

    bool isForeign() const
    {
        const int against = 2 * foreignSignals + 2 * accented + strange;
        // A line of a few words has little room for evidence.
        if (englishSignals == 0 && (plainlyForeign > 0 ? against > known : foreignSignals + accented > 0 && known == 0))
            return true;
        return against >= 3 && against > 3 * englishSignals + known && foreignSignals + accented + strange / 3 > 0;
    }
};

Company companyOf(const WordInLine &place, const Lexicon &lexicon)
{
    const auto isAccented
        = [](std::optional<char32_t> c) { return c && *c > 0x7f && QChar::script(*c) == QChar::Script_Latin; };
    const std::string_view line = place.line;
    Company company;
    forEachToken(line, [&](Range token) {
        const std::string_view word = token.in(line);
        const char before = at(line, token.begin - 1);
        const char after = at(line, token.end);
        if (token.end == place.token.end || !std::ranges::all_of(word, isLetter))
            return;
        if (isAccented(characterAt(line, token.end)) || isAccented(characterBefore(line, token.begin))) {
            company.accented += int(isLower(word[0]) && isAscii(before));
            return;
        }
        const bool endsWord = isSpace(after) || !isAscii(after)
            || (isOneOf(after, ".,:;!?)\"'*\\") && !isNameChar(at(line, token.end + 1)));
        const LetterCase letterCase = letterCaseOf(word);
        if (!(isOneOf(before, " \t\n(\"'/#*>") || !isAscii(before)) || !endsWord || letterCase == LetterCase::Mixed)
            return;
        const WordKey key = keyOf(word);
        const LexiconEntry &entry = lexicon.find(key);
        const int signal = letterCase == LetterCase::Upper ? 0 : languageSignal(key);
        company.englishSignals += int(signal > 0);
        company.foreignSignals += int(signal < 0);
        company.plainlyForeign += int(signal < -1 && letterCase == LetterCase::Lower);
        if (signal >= 0 && entry.isKnown() && entry.projects > 0)
            company.known += int(word.size() > 1);
        else if (signal >= 0 && word.size() > 3 && letterCase != LetterCase::Upper && !entry.isEnglish()
                 && !(entry.isListed() && entry.projects > 0))
            ++company.strange;
        company.capitalised += int(letterCase == LetterCase::Capitalised);
        company.lowerCase += int(letterCase == LetterCase::Lower && word.size() > 3);
    });
    return company;
}

bool isCredit(const WordInLine &place)
{
    const std::string line = lowered(place.line);
    const std::string_view before = trimmed(slice(line, 0, place.token.begin));
    return containsAny(line, "copyright (c) © author maintainer thanks credit contributed -by:")
        || line.contains("et al") || (line.contains('<') && line.contains('@'))
        || isAmong(before.substr(before.rfind(' ') + 1), "by mr. mrs. ms. dr. prof.");
}

bool mayBeName(const WordInLine &place, const Usage &usage, const Company &company, const Lexicon &lexicon)
{
    const auto isPersonal = [&](WordKey key) {
        const LexiconEntry &entry = lexicon.find(key);
        return key != 0 && !entry.isListed()
            && (entry.has(LexiconEntry::Name) ? entry.sentenceFrequency < 9 : !entry.isKnown());
    };
    const std::string_view line = place.line;
    const std::size_t previousEnd = skipBack(line, place.token.begin, isBlank);
    const bool afterCapital
        = isUpper(at(line, skipBack(line, previousEnd, isLetter))) && previousEnd < place.token.begin;
    const bool beforeCapital = place.afterToken() == ' ' && isUpper(place.afterToken(2));
    if ((afterCapital && isPersonal(usage.before)) || (beforeCapital && isPersonal(usage.after)))
        return true;
    const char previous = at(line, previousEnd - 1);
    const bool beginsSentence = !(isLetter(previous) || previous == ',')
        || isOneOf(at(line, skipBack(line, previousEnd, isLetter) - 1), "@\\");
    const bool isTitle = company.capitalised > 0 && company.lowerCase == 0;
    return !beginsSentence && !isTitle;
}

} // namespace

WordInLine::WordInLine(std::string_view wholeText, Range wordInText, Region wordRegion) : region(wordRegion)
{
    const Range range = lineAround(wholeText, wordInText.begin, reach);
    line = range.in(wholeText);
    word = {wordInText.begin - range.begin, std::min(wordInText.end, range.end) - range.begin};
    token = tokenAround(line, word);
    if (region != Region::Code && token.begin < word.begin)
        token = withoutEscape(line, token);
    const auto isInChunk = [](char c) { return !isSpace(c) && c != '"' && c != '`' && isAscii(c); };
    chunk = {skipBack(line, token.begin, isInChunk), skipForward(line, token.end, isInChunk)};
}

Usage examine(std::string_view text, Range word, Region region, const Lexicon &lexicon)
{
    const WordInLine place(text, word, region);
    Usage usage;
    usage.letterCase = letterCaseOf(place.text());
    if (region == Region::Verbatim || usage.letterCase == LetterCase::Mixed || isNotAWord(place)
        || isBrokenAcrossLines(text, word))
        return usage;
    usage.isWord = true;
    usage.inCode = region == Region::Code;
    usage.isWholeToken = place.word == place.token;
    usage.beforeApostrophe = place.afterToken() == '\'' && place.afterToken(2) == 't';
    const bool staysInName = usage.inCode || !usage.isWholeToken;
    if (!staysInName || place.word.begin > place.token.begin)
        usage.before = keyOfNeighbour(text, word, true);
    if (!staysInName || place.word.end < place.token.end)
        usage.after = keyOfNeighbour(text, word, false);
    if (staysInName)
        return usage;

    const Company company = companyOf(place, lexicon);
    const bool isCapitalised = usage.letterCase == LetterCase::Capitalised;
    usage.isWord = !company.isForeign() && !(isCapitalised && isCredit(place));
    const bool hasSpace = isSpace(place.beforeToken()) || isSpace(place.afterToken()) || isSpace(place.afterToken(2));
    usage.inSentence = hasSpace && (company.known > 0 || lexicon.find(usage.before).isEnglish());
    usage.mayBeName = isCapitalised && mayBeName(place, usage, company, lexicon);
    return usage;
}

} // namespace stet
