#include "engine/spelling/wordmix.h"

#include "engine/text/lettercase.h"
#include "engine/text/lines.h"

#include <unordered_map>

namespace stet {

namespace {

constexpr std::string_view englishFunctionWords
    = "the of and to is that this for with be are it not if we you from by which should can when "
      "have has or but there these been its into must they than only each any all does what where would";
/// These are from other languages that are written in Latin letters.
constexpr std::string_view foreignFunctionWords
    = "le la les des du une et pour avec dans qui que cette ce sont nous vous il "
      "der das und ist nicht ein eine einen einer mit von zu dem auf wird werden wenn oder sich sind als "
      "zum zur auch nach bei wir fuer nur aus el los las del una por para como pero este esta "
      "di della che sono questo questa gli nel alla um uma da ao seu "
      "het een van niet voor zijn wordt deze naar te och det som inte ett og ikke til "
      "nie dla oraz yang untuk dengan bir ile";
/// These are foreign function words that programmers also use as abbreviations.
constexpr std::string_view ambiguousFunctionWords
    = "os com em dat ini ve im es se en ne att av dos al lo au aux est den sur su un de con per pas dan die ou";

enum class FunctionWord : std::uint8_t { None, English, PerhapsForeign, Foreign };

FunctionWord functionWordOf(WordKey key)
{
    static const auto byKey = [] {
        std::unordered_map<WordKey, FunctionWord> table;
        for (const auto &[words, kind] : {std::pair{englishFunctionWords, FunctionWord::English},
                                          std::pair{foreignFunctionWords, FunctionWord::Foreign},
                                          std::pair{ambiguousFunctionWords, FunctionWord::PerhapsForeign}}) {
            for (const std::string_view word : split(words, ' '))
                table[keyOf(word)] = kind;
        }
        return table;
    }();
    const auto found = byKey.find(key);
    return found == byKey.end() ? FunctionWord::None : found->second;
}

/// A byte that is not UTF-8 is most often an accented letter in an older encoding.
bool touchesAccent(std::string_view line, Range token)
{
    const auto isAccented
        = [](std::optional<char32_t> c) { return !c || (*c > 0x7f && QChar::script(*c) == QChar::Script_Latin); };
    return (!isAscii(at(line, token.end)) && isAccented(characterAt(line, token.end)))
        || (!isAscii(at(line, token.begin - 1)) && isAccented(characterBefore(line, token.begin)));
}

/// Whether the token stands as a word does in a sentence, and not as in `a.word`, `word=1` or `--word`.
bool standsFree(std::string_view line, Range token)
{
    const char before = at(line, token.begin - 1);
    const char after = at(line, token.end);
    const bool followsHyphen = before == '-' && isLetter(at(line, token.begin - 2));
    const bool endsWithMark = isOneOf(after, ".:!?)]*\\") && !isNameChar(at(line, token.end + 1));
    return (isOneOf(before, " \t\n(\"'/#*>%,;|") || !isAscii(before) || followsHyphen)
        && (isSpace(after) || !isAscii(after) || isOneOf(after, "\"',;|-<") || endsWithMark);
}

} // namespace

void WordMix::add(std::string_view line, Range stretch, const Lexicon &lexicon, std::size_t skippedEnd)
{
    // Among small letters, a word in capitals is a name. In a text that is all capitals, it is a word like any other.
    const bool isAllCapitals = std::ranges::none_of(stretch.in(line), isLower);
    forEachToken(stretch.in(line), [&](Range inStretch) {
        const Range token{stretch.begin + inStretch.begin, stretch.begin + inStretch.end};
        const std::string_view word = token.in(line);
        if (token.end == skippedEnd || !std::ranges::all_of(word, isLetter))
            return;
        if (touchesAccent(line, token)) {
            // An accent cuts its word into several tokens, of which only the first is counted.
            const bool beginsWord = isAscii(at(line, token.begin - 1)) || !isLetter(at(line, token.begin - 3));
            if (beginsWord && isLower(word[0]))
                ++foreign;
            else if (beginsWord)
                ++perhapsForeign;
        } else if (standsFree(line, token)) {
            addWord(isAllCapitals ? std::string_view(lowered(word)) : word, lexicon);
        }
    });
}

void WordMix::addWord(std::string_view word, const Lexicon &lexicon)
{
    const LetterCase letterCase = letterCaseOf(word);
    if (letterCase == LetterCase::Mixed)
        return;
    const bool isLong = word.size() > 3;
    if (letterCase == LetterCase::Capitalised)
        ++capitalised;
    if (letterCase == LetterCase::Lower && isLong)
        ++lowerCase;
    const WordKey key = keyOf(word);
    const FunctionWord functionWord = functionWordOf(key);
    if (functionWord >= FunctionWord::PerhapsForeign) {
        if (functionWord == FunctionWord::Foreign && letterCase == LetterCase::Lower)
            ++foreign;
        else if (letterCase != LetterCase::Upper)
            ++perhapsForeign;
        return;
    }
    const LexiconEntry &entry = lexicon.find(key);
    const bool isUsualMisspelling = entry.isListed() && entry.projects > 0;
    if (entry.isKnown() && entry.projects > 0) {
        if (word.size() > 1)
            ++known;
        if (functionWord == FunctionWord::English && letterCase != LetterCase::Upper)
            ++functionWords;
        if (functionWord != FunctionWord::English && isLong && entry.isEnglish())
            ++longEnglish;
    } else if (isLong && !isUsualMisspelling) {
        if (entry.has(LexiconEntry::Name))
            ++names;
        else if (!entry.isEnglish() && letterCase == LetterCase::Lower)
            ++unknownLowerCase;
        else if (!entry.isEnglish())
            ++unknownCapitalised;
    }
}

WordMix &WordMix::operator+=(const WordMix &other)
{
    for (int WordMix::*count :
         {&WordMix::known, &WordMix::functionWords, &WordMix::longEnglish, &WordMix::unknownLowerCase,
          &WordMix::unknownCapitalised, &WordMix::names, &WordMix::foreign, &WordMix::perhapsForeign,
          &WordMix::capitalised, &WordMix::lowerCase})
        this->*count += other.*count;
    return *this;
}

float WordMix::oddsOfEnglish() const
{
    // Programmers borrow English nouns in every language, so those say less than the words between them.
    const float inFavour
        = 2.5F * float(functionWords) + 1.1F * float(longEnglish) + 0.2F * float(known - functionWords - longEnglish);
    const float against = 2.8F * float(foreign) + 1.0F * float(perhapsForeign) + 1.6F * float(unknownLowerCase)
        + 0.7F * float(unknownCapitalised);
    return inFavour - against;
}

bool WordMix::isForeign() const
{
    constexpr float plainlyForeign = -2.5F;
    // Jargon is unknown too, so it takes several unknown words to show another language.
    const bool hasSignOfLanguage = foreign + perhapsForeign > 0 || unknownLowerCase >= 3;
    return hasSignOfLanguage && oddsOfEnglish() <= plainlyForeign;
}

} // namespace stet
