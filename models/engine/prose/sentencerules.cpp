#include "engine/prose/sentencerules.h"

#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

constexpr std::string_view neverDoubled
    = "the an of to for be is are was and or if we it by with from as at when will can not has have been than "
      "which this should must may would into but its they you use used all only also does then";
constexpr std::string_view rightlyDoubled = "that had long very much many far really no so do out up over off well yes";
constexpr std::string_view seldomDoubled = "a in on";
constexpr std::string_view uncertainBeginnings = "histor herb heur hier homage";
constexpr std::string_view silentH = "hour honest hono heir";
constexpr std::string_view negatedVowels = "unin unim unid";
constexpr std::string_view soundsLikeYou = "uni unary unanim";
constexpr std::string_view vowelsSoundingAsConsonants = "eu one once";
/// The capitals that sound alike whether an acronym is spelled out or spoken as a word.
constexpr std::string_view capitalsAfterAn = "AEIO";
constexpr std::string_view capitalsAfterA = "BCDGJKPQTVWYZ";
constexpr std::string_view wordsBeforeArticle
    = "is as be for with of in to from into on by not was returns return creates create has have when if such";
constexpr std::string_view beginningsOfAmounts = "a an the one once two zero that this or its expected";
constexpr std::string_view irregularComparatives = "more less worse";

using Found = std::optional<ProseSlip>;

ProseSlip rated(ProseSlip slip, Confidence confidence)
{
    slip.confidence = confidence;
    return slip;
}

/// How a word that is written twice in a row is rated; nothing if it may well be meant.
std::optional<Confidence> confidenceInDoubling(const Passage &passage, std::size_t second, const Lexicon &lexicon)
{
    constexpr float pairOfNote = 3;
    const std::string word = lowered(passage.textOf(second));
    const WordKey key = passage.keyAt(second);
    if (isAmong(word, neverDoubled))
        return Confidence::Likely;
    const bool isInMidSentence = passage.isPlain(second - 2) && passage.isPlain(second + 1);
    if (!isInMidSentence || !passage.isPlain(second) || isAmong(word, rightlyDoubled) || !lexicon.find(key).isEnglish())
        return std::nullopt;
    if (isAmong(word, seldomDoubled))
        return Confidence::Possible;
    // "The file file" may name a thing and then say what it is; a verb or an adverb is not used so.
    const bool isInflected = word.ends_with("ed") || word.ends_with("ing") || word.ends_with("ly");
    if (word.size() < 4 || !passage.follows(second) || lexicon.pairFrequency(key, key) > pairOfNote)
        return std::nullopt;
    return isInflected ? Confidence::Likely : Confidence::Possible;
}

/// `the the`, also across a line break.
Found doubledWord(const Passage &passage, std::size_t second, const Lexicon &lexicon)
{
    const WordKey key = passage.keyAt(second);
    const std::size_t first = second - 1;
    const bool isOfThree = passage.keyAt(second - 2) == key || passage.keyAt(second + 1) == key;
    const bool repeatsCapital = passage.textOf(first) == passage.textOf(second);
    if (isOfThree || !passage.isPlain(first) || (!passage.isPlain(second) && !repeatsCapital))
        return std::nullopt;
    const std::optional<Confidence> confidence = confidenceInDoubling(passage, second, lexicon);
    if (!confidence)
        return std::nullopt;
    if (passage.follows(second))
        return rated(passage.replacing(ProseSlip::Doubled, first, second, std::string(passage.textOf(first))),
                     *confidence);
    if (!passage.tokens[second].beginsLine)
        return std::nullopt;
    const Found slip = passage.removing(ProseSlip::Doubled, second).or_else([&] {
        return passage.removing(ProseSlip::Doubled, first);
    });
    return slip.transform([&](const ProseSlip &found) { return rated(found, *confidence); });
}

/// `a error`: where the other article is unheard of too, "a" is a variable, or "an" stands for "and".
std::optional<bool> wantsAnBeforeWord(const Passage &passage, std::size_t next, const Lexicon &lexicon)
{
    const std::string_view chunk = passage.textOf(next);
    const std::string word = lowered(chunk.substr(0, skipForward(chunk, 0, isLetter)));
    const LexiconEntry &entry = lexicon.find(word);
    // Short words and names may be read letter by letter.
    const bool isSpoken
        = entry.isEnglish() ? word.size() >= 3 : word.size() >= 6 && std::ranges::any_of(word.substr(0, 2), isVowel);
    const std::optional<bool> wantsAn = isSpoken ? beginsWithVowelSound(word) : std::nullopt;
    if (!wantsAn)
        return std::nullopt;
    const float fit = lexicon.pairFrequency(keyOf(*wantsAn ? "an" : "a"), keyOf(word));
    const bool isUsual = fit > lexicon.pairFrequency(keyOf(*wantsAn ? "a" : "an"), keyOf(word)) + 2
        && fit > entry.sentenceFrequency - 6.5F;
    const bool isRareWord = entry.sentenceFrequency < 8 && isAmong(passage.textOf(next - 2), wordsBeforeArticle);
    return isUsual || isRareWord ? wantsAn : std::nullopt;
}

/// `a IP address`, `an TcpStream`
std::optional<bool> wantsAnBeforeName(const Passage &passage, std::size_t next, const Lexicon &lexicon)
{
    const std::string_view name = passage.textOf(next);
    if (!isUpper(name[0]) || !isLetter(at(name, 1)) || !isAmong(passage.textOf(next - 2), wordsBeforeArticle))
        return std::nullopt;
    if (isOneOf(name[0], capitalsAfterA) || (isOneOf(name[0], capitalsAfterAn) && isUpper(name[1])))
        return isOneOf(name[0], capitalsAfterAn) && !name.starts_with("ONE") && !name.starts_with("EU");
    const std::string word = lowered(name.substr(0, skipForward(name, 1, isLower)));
    return word.size() > 3 && lexicon.find(word).isEnglish() ? beginsWithVowelSound(word) : std::nullopt;
}

Found wrongArticle(const Passage &passage, std::size_t next, const Lexicon &lexicon)
{
    const std::string_view article = passage.textOf(next - 1);
    const bool isInsideSentence = article == "A" && next > 1 && !passage.tokens[next - 2].isMark();
    // "the a axis", "[a inf]"
    const bool isInInterval = at(passage.text, passage.tokens[next - 1].begin - 1) == '['
        && at(passage.text, passage.tokens[next].end) == ']';
    const bool isSymbol = passage.textOf(next - 2) == "the" || isInInterval;
    if (!passage.isPlain(next - 1) || isInsideSentence || isSymbol
        || !(passage.follows(next) || passage.tokens[next].beginsLine))
        return std::nullopt;
    const std::optional<bool> wantsAn
        = passage.isPlain(next) ? wantsAnBeforeWord(passage, next, lexicon) : wantsAnBeforeName(passage, next, lexicon);
    if (!wantsAn || *wantsAn == (article.size() == 2))
        return std::nullopt;
    return rated(
        passage.replacing(ProseSlip::Article, next - 1, next - 1, article[0] + std::string(*wantsAn ? "n" : "")),
        Confidence::Likely);
}

/// `greater then one`. "If it is greater then stop" is right, so what follows has to be an amount or a thing.
Found thenInComparison(const Passage &passage, std::size_t then, const Lexicon &lexicon)
{
    const std::string_view word = passage.textOf(then - 1);
    const WordKey key = passage.keyAt(then - 1);
    const bool isAmount
        = isDigit(at(passage.textOf(then + 1), 0)) || isAmong(passage.textOf(then + 1), beginningsOfAmounts);
    const bool compares = (word.ends_with("er") || isAmong(word, irregularComparatives))
        && lexicon.pairFrequency(key, keyOf("than")) > lexicon.pairFrequency(key, keyOf("then")) + 2;
    if (!compares || !isAmount || passage.textOf(then) != "then")
        return std::nullopt;
    return rated(passage.replacing(ProseSlip::Comparison, then, then, "than"), Confidence::Likely);
}

/// `does'nt`. A listed first half is found as a word of its own.
Found misspelledContraction(const Passage &passage, std::size_t i, const Lexicon &lexicon)
{
    const std::string_view word = passage.textOf(i);
    const LexiconEntry &entry = lexicon.find(word);
    if (!entry.isListed() || lexicon.find(word.substr(0, word.find('\''))).isListed())
        return std::nullopt;
    return rated(passage.replacing(ProseSlip::Contraction, i, i, inCaseOf(word, lexicon.correctionsOf(entry)[0])),
                 Confidence::Likely);
}

} // namespace

std::optional<bool> beginsWithVowelSound(std::string_view word)
{
    if (word[0] == 'h')
        return startsWithAny(word, uncertainBeginnings) ? std::nullopt : std::optional(startsWithAny(word, silentH));
    if (word[0] == 'u') {
        if (startsWithAny(word, negatedVowels))
            return true;
        return !startsWithAny(word, soundsLikeYou) && (word[1] == 'n' || !isVowel(word[2]));
    }
    return isVowel(word[0]) && !startsWithAny(word, vowelsSoundingAsConsonants);
}

void checkByRules(const Passage &passage, const Lexicon &lexicon, std::vector<ProseSlip> &slips)
{
    static const WordKey a = keyOf("a"), an = keyOf("an"), then = keyOf("then");
    const auto keep = [&](Found slip) {
        if (slip)
            slips.push_back(*std::move(slip));
    };
    WordKey previous = 0;
    for (std::size_t i = 0; i < passage.tokens.size(); ++i) {
        const Token &token = passage.tokens[i];
        if (token.key == previous && previous != 0)
            keep(doubledWord(passage, i, lexicon));
        else if (previous == a || previous == an)
            keep(wrongArticle(passage, i, lexicon));
        else if (token.key == then && previous != 0)
            keep(thenInComparison(passage, i, lexicon));
        if (token.hasApostrophe)
            keep(misspelledContraction(passage, i, lexicon));
        previous = token.key;
    }
}

} // namespace stet
