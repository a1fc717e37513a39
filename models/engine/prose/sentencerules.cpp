#include "engine/prose/sentencerules.h"

#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

constexpr std::string_view neverDoubled
    = "the an of to for be is are was and or if we it by with from as at when will can not has have been than "
      "which this should must may would into but they you use used all only also does then its";
constexpr std::string_view uncertainBeginnings = "histor herb heur hier homage";
constexpr std::string_view silentH = "hour honest hono heir";
constexpr std::string_view negatedVowels = "unin unim unid";
constexpr std::string_view soundsLikeYou = "uni unary unanim";
constexpr std::string_view vowelsSoundingAsConsonants = "eu one once";
/// An acronym that begins with one of these takes the same article whether it is spelled out or spoken as a word.
constexpr std::string_view capitalsAfterAn = "AEIO";
constexpr std::string_view capitalsAfterA = "BCDGJKPQTVWYZ";
constexpr std::string_view wordsBeforeArticle
    = "is as be for with of in to from into on by not was returns return creates create has have when if such";

using MaybeSlip = std::optional<ProseSlip>;

ProseSlip withConfidence(ProseSlip slip, Confidence confidence)
{
    slip.confidence = confidence;
    return slip;
}

/// Finds `the the`. A doubled word that is not on the list may be right, so it is left to the tagger.
MaybeSlip doubledWord(const Passage &passage, std::size_t second)
{
    if (!isAmong(lowered(passage.textOf(second)), neverDoubled))
        return std::nullopt;
    MaybeSlip slip = passage.undoubling(second);
    if (slip)
        slip->confidence = Confidence::Likely;
    return slip;
}

/// Whether the word at `next` takes "an", as in `a error`. Returns nothing if that is unclear, or if the corpus does
/// not have the word after an article: "a" may then be a variable, and "an" a typo of "and".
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
    const float pairFrequency = lexicon.pairFrequency(keyOf(*wantsAn ? "an" : "a"), keyOf(word));
    const bool isUsual = pairFrequency > lexicon.pairFrequency(keyOf(*wantsAn ? "a" : "an"), keyOf(word)) + 2
        && pairFrequency > entry.sentenceFrequency - 6.5F;
    const bool isRareWord = entry.sentenceFrequency < 8 && isAmong(passage.textOf(next - 2), wordsBeforeArticle);
    return isUsual || isRareWord ? wantsAn : std::nullopt;
}

/// Whether the corpus clearly prefers "an" before an acronym such as SSH, which shows that it is read letter by letter.
bool isSpelledOut(std::string_view acronym, const Lexicon &lexicon)
{
    constexpr float clearLead = 2;
    const WordKey key = keyOf(acronym);
    const float afterAn = lexicon.pairFrequency(keyOf("an"), key);
    return isOneOf(acronym[0], "FHLMNRSX") && afterAn > 0
        && afterAn >= lexicon.pairFrequency(keyOf("a"), key) + clearLead;
}

/// Whether the name at `next` takes "an", as in `a IP address`, `a SSH key` and `an TcpStream`. The name may be in
/// backticks. Returns nothing if that is unclear.
std::optional<bool> wantsAnBeforeName(const Passage &passage, std::size_t next, const Lexicon &lexicon)
{
    const std::string_view chunk = passage.textOf(next);
    const std::string_view name = chunk.substr(skipForward(chunk, 0, [](char c) { return c == '`'; }));
    const bool isName = isUpper(at(name, 0)) || name.size() < chunk.size();
    if (!isName || !isLetter(at(name, 0)) || !isLetter(at(name, 1))
        || !isAmong(passage.textOf(next - 2), wordsBeforeArticle))
        return std::nullopt;
    if (isOneOf(name[0], capitalsAfterA) || (isOneOf(name[0], capitalsAfterAn) && isUpper(name[1])))
        return isOneOf(name[0], capitalsAfterAn) && !name.starts_with("ONE") && !name.starts_with("EU");
    const std::string_view capitals = name.substr(0, skipForward(name, 0, isUpper));
    if (capitals.size() > 1) {
        if (isSpelledOut(capitals, lexicon) && !isLower(at(name, capitals.size())))
            return true;
        return std::nullopt;
    }
    const std::string word = lowered(name.substr(0, skipForward(name, 1, isLower)));
    return word.size() > 3 && lexicon.find(word).isEnglish() ? beginsWithVowelSound(word) : std::nullopt;
}

MaybeSlip wrongArticle(const Passage &passage, std::size_t next, const Lexicon &lexicon)
{
    const std::string_view article = passage.textOf(next - 1);
    const bool isInsideSentence = article == "A" && next > 1 && !passage.tokens[next - 2].isMark();
    // In "the a axis" and "[a inf]", the letter is a variable.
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
    return withConfidence(
        passage.replacing(ProseSlip::Article, next - 1, next - 1, article[0] + std::string(*wantsAn ? "n" : "")),
        Confidence::Likely);
}

/// Finds `does'nt`. If the part before the apostrophe is a listed misspelling, the spell check reports that instead.
MaybeSlip misspelledContraction(const Passage &passage, std::size_t i, const Lexicon &lexicon)
{
    const std::string_view word = passage.textOf(i);
    const LexiconEntry &entry = lexicon.find(word);
    if (!entry.isListed() || lexicon.find(word.substr(0, word.find('\''))).isListed())
        return std::nullopt;
    return withConfidence(
        passage.replacing(ProseSlip::Contraction, i, i, inCaseOf(word, lexicon.correctionsOf(entry)[0])),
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
    static const WordKey a = keyOf("a"), an = keyOf("an");
    const auto keep = [&](MaybeSlip slip) {
        if (slip)
            slips.push_back(*std::move(slip));
    };
    WordKey previous = 0;
    for (std::size_t i = 0; i < passage.tokens.size(); ++i) {
        const Token &token = passage.tokens[i];
        if (token.key == previous && previous != 0)
            keep(doubledWord(passage, i));
        else if (previous == a || previous == an)
            keep(wrongArticle(passage, i, lexicon));

        if (token.hasApostrophe)
            keep(misspelledContraction(passage, i, lexicon));
        previous = token.key;
    }
}

} // namespace stet
