#include "engine/spelling/company.h"

#include "engine/text/lettercase.h"
#include "engine/text/lines.h"

#include <unordered_map>

namespace stet {

namespace {

constexpr std::string_view smallEnglishWords
    = "the of and to is that this for with be are it not if we you from by which will should can when "
      "have has or but there these was been its into must";
/// Of other languages that are written in Latin letters.
constexpr std::string_view smallForeignWords
    = "le la les des du une un est et pour avec dans sur pas qui que cette ce sont nous vous ne au aux de il "
      "der das und ist nicht ein eine einen einer mit von zu den dem auf wird werden wenn oder sich sind als "
      "im zum zur auch nach bei wir el los las del una por para con se es como pero este esta al su en "
      "di della che non per sono questo questa gli nel alla lo os um uma com em da dos ao seu "
      "het een van niet voor zijn wordt deze naar dat te och att det som inte ett av og ikke til "
      "jest nie dla oraz yang untuk dengan dan ini bir ve ile";

/// Those of them that programmers use too.
constexpr std::string_view ambiguousForeignWords
    = "os com em dat ini ve im es se en ne att av dos al lo au aux est den sur su un de con per pas dan";

enum class Signal : std::uint8_t { None, English, PerhapsForeign, Foreign };

Signal languageSignal(WordKey key)
{
    static const auto signalOfWord = [] {
        std::unordered_map<WordKey, Signal> table;
        for (const std::string_view word : split(smallEnglishWords, ' '))
            table[keyOf(word)] = Signal::English;
        for (const std::string_view word : split(smallForeignWords, ' '))
            table[keyOf(word)] = isAmong(word, ambiguousForeignWords) ? Signal::PerhapsForeign : Signal::Foreign;
        return table;
    }();
    const auto found = signalOfWord.find(key);
    return found == signalOfWord.end() ? Signal::None : found->second;
}

bool touchesAccent(std::string_view line, Range token)
{
    const auto isAccented
        = [](std::optional<char32_t> c) { return c && *c > 0x7f && QChar::script(*c) == QChar::Script_Latin; };
    return isAccented(characterAt(line, token.end)) || isAccented(characterBefore(line, token.begin));
}

/// Not `a.word` or `word=1`.
bool standsFree(std::string_view line, Range token)
{
    const char before = at(line, token.begin - 1);
    const char after = at(line, token.end);
    const bool isPunctuation = isOneOf(after, ".,:;!?)\"'*\\") && !isNameChar(at(line, token.end + 1));
    return (isOneOf(before, " \t\n(\"'/#*>") || !isAscii(before))
        && (isSpace(after) || !isAscii(after) || isPunctuation);
}

} // namespace

Company::Company(const WordInLine &place, const Lexicon &lexicon)
{
    const std::string_view line = place.line;
    forEachToken(line, [&](Range token) {
        const std::string_view word = token.in(line);
        if (token.end == place.token.end || !std::ranges::all_of(word, isLetter))
            return;
        if (touchesAccent(line, token))
            accented += int(isLower(word[0]) && isAscii(at(line, token.begin - 1)));
        else if (standsFree(line, token))
            count(word, lexicon);
    });
}

void Company::count(std::string_view word, const Lexicon &lexicon)
{
    const LetterCase letterCase = letterCaseOf(word);
    if (letterCase == LetterCase::Mixed)
        return;
    capitalised += int(letterCase == LetterCase::Capitalised);
    lowerCase += int(letterCase == LetterCase::Lower && word.size() > 3);
    const WordKey key = keyOf(word);
    const Signal signal = letterCase == LetterCase::Upper ? Signal::None : languageSignal(key);
    if (signal == Signal::PerhapsForeign || signal == Signal::Foreign) {
        ++foreignSignals;
        plainlyForeign += int(signal == Signal::Foreign && letterCase == LetterCase::Lower);
        return;
    }
    englishSignals += int(signal == Signal::English);
    const LexiconEntry &entry = lexicon.find(key);
    const bool isUsualMisspelling = entry.isListed() && entry.projects > 0;
    if (entry.isKnown() && entry.projects > 0)
        known += int(word.size() > 1);
    else if (word.size() > 3 && letterCase != LetterCase::Upper && !entry.isEnglish() && !isUsualMisspelling)
        ++strange;
}

bool Company::isForeign() const
{
    const int against = 2 * foreignSignals + 2 * accented + strange;
    // A line of a few words has little room for evidence.
    if (englishSignals == 0 && (plainlyForeign > 0 ? against > known : foreignSignals + accented > 0 && known == 0))
        return true;
    return against >= 3 && against > 3 * englishSignals + known && foreignSignals + accented + strange / 3 > 0;
}

} // namespace stet
