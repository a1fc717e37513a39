#include "engine/prose/grammar.h"

namespace stet {

namespace {

constexpr std::string_view auxiliaries
    = "be been being is are was were am has have had to can cannot could will would shall should must may might do "
      "does did not don't doesn't didn't can't won't get gets got";
constexpr std::string_view countingWords
    = "a an this these those each every another one two three both several many multiple";
constexpr std::string_view modals
    = "can cannot could will would shall should must may might does did don't doesn't didn't can't won't";
constexpr std::string_view pluralCounts = "two three several many multiple";
constexpr std::string_view prepositions = "of to on in with from by at into";
constexpr std::string_view describedThings = "function method constructor macro";
constexpr std::string_view wordsThatTakeTo = "refers belongs corresponds due";
constexpr std::string_view verbsMistakenForOthers = "affect lose choose break";
constexpr std::string_view articles = "a an the";
constexpr std::string_view linkingVerbs = "is are has have be been";
constexpr std::string_view keywordsOfCode = "if for with to from in on as";
constexpr std::string_view wordsAfterVariable = "and or has is are not";

bool isTokenAmong(const Passage &passage, std::size_t i, std::string_view words)
{
    return passage.isPlain(i) && isAmong(lowered(passage.textOf(i)), words);
}

/// `will be use`, `does not contains`, `each outputs`: one of the two words before settles this word's form.
bool isGovernedBy(const Passage &passage, std::size_t i, std::string_view words)
{
    return isTokenAmong(passage, i - 1, words) || isTokenAmong(passage, i - 2, words);
}

/// `will be send`: nothing but a participle can stand here.
bool followsPassiveMark(const Passage &passage, std::size_t i) { return isTokenAmong(passage, i - 1, "be been"); }

/// `no larger than`, `pop it off the stack`: right as they stand, though the model prefers "not" and "of".
bool isSetPhrase(const Passage &passage, std::size_t i)
{
    const bool compares = isTokenAmong(passage, i + 1, "more less") || isTokenAmong(passage, i + 2, "than");
    return (isTokenAmong(passage, i, "no") && compares)
        || (isTokenAmong(passage, i, "off") && (isTokenAmong(passage, i + 1, articles) || !passage.isPlain(i + 1)));
}

/// `after the colon is the value`
bool isVerbOfClause(const Passage &passage, std::size_t i)
{
    return isTokenAmong(passage, i, linkingVerbs) && isTokenAmong(passage, i + 1, articles);
}

/// `the condition of the if node`
bool namesKeyword(const Passage &passage, std::size_t i)
{
    return isTokenAmong(passage, i - 1, articles) && isTokenAmong(passage, i, keywordsOfCode)
        && !isTokenAmong(passage, i + 1, articles);
}

/// `multiply a and b`
bool namesVariable(const Passage &passage, std::size_t i)
{
    return passage.textOf(i) == "a" && isTokenAmong(passage, i + 1, wordsAfterVariable);
}

/// `does not exists`, `should never happened`
bool followsModal(const Passage &passage, std::size_t i)
{
    return isTokenAmong(passage, i - 1 - std::size_t(isTokenAmong(passage, i - 1, "not never also")), modals);
}

/// `NewReader create a reader`, `this function return the size`
bool describesItsSubject(const Passage &passage, std::size_t i)
{
    const bool followsName = i == 1 && passage.tokens[0].shape == Shape::Name;
    const bool followsThing = isTokenAmong(passage, i - 2, "this") && isTokenAmong(passage, i - 1, describedThings);
    return (followsName && isTokenAmong(passage, i + 1, articles)) || followsThing;
}

/// `multiple time from`: the phrase ends here, so this is the noun that is counted.
bool isCounted(const Passage &passage, std::size_t i)
{
    return isTokenAmong(passage, i - 1, pluralCounts)
        && (!passage.isPlain(i + 1) || isTokenAmong(passage, i + 1, prepositions));
}

/// `on it's own`
bool standsForPossessive(const Passage &passage, std::size_t i)
{
    return isTokenAmong(passage, i, "it's")
        && (isTokenAmong(passage, i - 1, prepositions) || isTokenAmong(passage, i + 1, "own"));
}

/// `store the a copy`
bool isOneOfTwoArticles(const Passage &passage, std::size_t i)
{
    const std::size_t second = isTokenAmong(passage, i - 1, articles) ? i : i + 1;
    const bool oneIsDefinite = isTokenAmong(passage, second - 1, "the") || isTokenAmong(passage, second, "the");
    return isTokenAmong(passage, second - 1, articles) && isTokenAmong(passage, second, articles) && oneIsDefinite
        && passage.isPlain(second + 1);
}

/// `according their size`, `in order use it`
bool lacksTo(const Passage &passage, std::size_t i)
{
    return isTokenAmong(passage, i - 1, "according")
        || (isTokenAmong(passage, i - 1, wordsThatTakeTo) && isTokenAmong(passage, i, articles));
}

bool grammarAgrees(const Passage &passage, std::size_t i, Confusion confusion, std::string_view meant)
{
    const bool addsEnding = meant.size() > passage.textOf(i).size();
    switch (confusion) {
    case Confusion::Number:
        return addsEnding ? describesItsSubject(passage, i) || isCounted(passage, i) : followsModal(passage, i);
    case Confusion::Sound:
        return followsModal(passage, i) && isAmong(meant, verbsMistakenForOthers);
    case Confusion::Apostrophe:
        return standsForPossessive(passage, i);
    case Confusion::ExtraWord:
        return isOneOfTwoArticles(passage, i);
    case Confusion::MissingWord:
        return meant == "to" && lacksTo(passage, i);
    default:
        return false;
    }
}

} // namespace

float doubtFromGrammar(const Passage &passage, std::size_t i, Confusion confusion, std::string_view meant)
{
    constexpr float some = 1.2F, much = 2, decisive = 6;
    if (!namesVariable(passage, i) && grammarAgrees(passage, i, confusion, meant))
        return -(some + much);
    switch (confusion) {
    case Confusion::Typing:
    case Confusion::Sound:
        return isSetPhrase(passage, i) ? much : 0;
    case Confusion::Tense:
        return followsPassiveMark(passage, i) ? -some : isGovernedBy(passage, i, auxiliaries) ? 0 : much;
    case Confusion::Number:
        return isGovernedBy(passage, i, auxiliaries) || isGovernedBy(passage, i, countingWords) ? 0 : some;
    case Confusion::ExtraWord:
        return isVerbOfClause(passage, i) || namesKeyword(passage, i) || namesVariable(passage, i) ? decisive : 0;
    default:
        return 0;
    }
}

} // namespace stet
