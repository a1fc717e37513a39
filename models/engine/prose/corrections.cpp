#include "engine/prose/corrections.h"

#include "engine/prose/languagemodel.h"
#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencetokenizer.h"
#include "engine/prose/spacing.h"
#include "engine/prose/wordforms.h"
#include "engine/spelling/reasons.h"

#include <cmath>

namespace stet {

namespace {

// The terms of a suggestion's score, in log odds. They were fitted to real typos, so that a certainty of 90% goes with
// the right correction nine times in ten.
constexpr float perBitOfSlip = -0.26F;
constexpr float forSecondSlip = -0.7F;
constexpr float forFirstLetter = -0.6F;
constexpr float forBeingListed = 2.3F;
constexpr float forBeingOnlyListed = 0.7F;
constexpr float forBeingOtherForm = -3.2F;
constexpr float forIrregularForm = 2;
constexpr float forWorseForm = -1;
constexpr float forSpace = -1.7F;
/// A suggestion loses this much for each unit by which the word model puts it behind its favourite. The lag is capped,
/// and a suggestion that the word model has not scored gets the cap.
constexpr float perLeadOfModel = -0.24F;
constexpr float mostLeadOfModel = 8;
constexpr float perOddsOfSentence = 0.39F;
constexpr float forSuitingBefore = 0.8F;
constexpr float forSuitingAfter = 0.5F;
constexpr float forStandingNearby = 1.1F;
constexpr float forStandingInFile = 0.6F;
constexpr float forBeingUnused = -0.8F;

/// For each of the other words, the language model's log odds for it against the typed word. The result is empty if the
/// word is in no sentence. The last part of a compound, such as "hardware-related", stands in for the whole compound.
std::vector<float> gainsInSentence(const SourceText &source, Range word, const auto &others, const Lexicon &lexicon)
{
    std::vector<float> gains;
    forEachSentenceAround(source, std::span(&word, 1), [&](Sentence sentence) {
        const auto index = std::size_t(std::ranges::find(sentence, word.end, &Token::end) - sentence.begin());
        if (index == sentence.size())
            return;
        std::vector<WordId> ids;
        SentenceModel::installed().encode({sentence, source.text}, ids);
        SentenceContext context(ids);
        const Blank blank(context, {index, index + 1});
        const float asTyped = blank.logProbabilityOf(lowered(word.in(source.text)), lexicon);
        for (const std::string &other : others)
            gains.push_back(blank.logProbabilityOf(other, lexicon) - asTyped);
    });
    return gains;
}

/// The keys of the words within a few lines.
std::vector<WordKey> wordsNear(std::string_view text, Range place)
{
    constexpr std::size_t reach = 400;
    const std::string_view nearby = slice(text, place.begin - std::min(place.begin, reach), place.end + reach);
    std::vector<WordKey> keys;
    forEachWord(nearby, [&](Range each) { keys.push_back(keyOf(each.in(nearby))); });
    return keys;
}

/// The error model's part of a score: how likely it is that someone who meant one word typed the other.
float oddsOfSlip(std::string_view typed, std::string_view meant)
{
    std::string letters = lowered(meant);
    // Leaving out an apostrophe is hardly a slip at all.
    std::erase(letters, '\'');
    const Slip slip = slipBetween(typed, letters);
    return perBitOfSlip * slip.cost + (slip.count > 1 ? forSecondSlip : 0) + (slip.samePrefix == 0 ? forFirstLetter : 0)
        + (meant.contains(' ') ? forSpace : 0);
}

/// Whether the correction only adds an apostrophe.
bool isTypedWithApostrophe(std::string_view typed, std::string correction)
{
    return std::erase(correction, '\'') > 0 && correction == typed;
}

/// Whether the typo does not show which ending was meant: `applie` is as near to "applies" as to "applied", and `tabls`
/// is as near to "tables" as to "table".
bool leavesEndingOpen(std::string_view typed, std::string_view best, std::string_view other)
{
    const bool bothGoOn = best.starts_with(typed) && other.starts_with(typed) && other.size() == best.size();
    const bool onlyOtherKeepsPlural
        = typed.ends_with('s') && other.ends_with('s') && !best.ends_with('s') && mayBeWithin(typed, other, 1);
    return (bothGoOn || onlyOtherKeepsPlural) && haveSameStem(best, other);
}

/// Whether the typo is the word with two letters missing before its ending, as `interpoled` is. A long word loses a
/// syllable as easily as a shorter word gains a letter.
bool lacksSyllableOf(std::string_view typed, std::string_view word)
{
    constexpr std::size_t shortestStem = 6;
    const auto stem = std::size_t(std::ranges::mismatch(typed, word).in1 - typed.begin());
    return word.size() == typed.size() + 2 && stem >= shortestStem && stem < typed.size()
        && word.ends_with(typed.substr(stem));
}

/// Returns the "sub" of `sub-optimal`, or nothing if no hyphen stands before the word.
std::string_view prefixBeforeHyphen(std::string_view text, Range word)
{
    const bool followsHyphen = word.begin > 0 && text[word.begin - 1] == '-';
    return followsHyphen ? slice(text, skipBack(text, word.begin - 1, isLetter), word.begin - 1) : "";
}

/// Whether the typo lies halfway between the correction and a shorter word: `drastical` is as near to "drastic" as to
/// "drastically".
bool isHalfwayTo(std::string_view typed, std::string_view correction, const Lexicon &lexicon)
{
    const std::size_t lacking = correction.size() - typed.size();
    return correction.starts_with(typed) && lacking > 1 && typed.size() > 2 * lacking
        && lexicon.find(typed.substr(0, typed.size() - lacking)).isEnglish();
}

/// Whether the letters that the correction would add are already there after a space, as in `outpu theight`.
bool goesOnAfterSpace(std::string_view text, Range word, std::string_view correction, const Lexicon &lexicon)
{
    const std::string_view next = slice(text, word.end + 1, skipForward(text, word.end + 1, isLetter));
    return at(text, word.end) == ' ' && correction.size() > word.size()
        && correction.starts_with(lowered(word.in(text))) && next.starts_with(correction.substr(word.size()))
        && (next.size() == 1 || !lexicon.find(next).isKnown());
}

/// Whether two suggestions are spellings of the same word, such as "colour" and "color", or "does not" and "doesn't".
bool meansTheSame(std::string_view word, std::string_view other, const Lexicon &lexicon)
{
    const auto isVariantOf = [&](std::string_view one, std::string_view variant) {
        const bool isContraction
            = one.ends_with("n't") && variant == std::string(one.substr(0, one.size() - 3)) + " not";
        return isContraction || lexicon.counterpartOf(lexicon.find(one)) == variant;
    };
    return isVariantOf(word, other) || isVariantOf(other, word);
}

} // namespace

CorrectionChooser::CorrectionChooser(std::string_view typed, const Usage &usage, const Verdict &verdict,
                                     const Lexicon &lexicon, const Vocabulary &vocabulary)
    : m_typed(lowered(typed))
    , m_usage(usage)
    , m_verdict(verdict)
    , m_lexicon(lexicon)
    , m_vocabulary(vocabulary)
{
}

Corrections CorrectionChooser::inName() const
{
    // A repository that has the corrected word between the same neighbours most likely has the corrected name.
    constexpr float perRank = 0.8F;
    constexpr float forCompletingName = 4;
    std::vector<Suggestion> suggestions;
    for (const Verdict::Correction &correction : m_verdict.corrections) {
        Suggestion &suggestion
            = suggestions.emplace_back(correction.text, perRank * correction.rank(), correction.isListed);
        weighNeighbours(suggestion);
        const bool suitsAll
            = suggestion.fit.suitsBefore == (m_usage.before != 0) && suggestion.fit.suitsAfter == (m_usage.after != 0);
        if (suitsAll && !m_usage.isWholeToken && m_vocabulary.find(keyOfFirstWord(suggestion.text)).usesInCode > 0)
            suggestion.score += forCompletingName;
        // A name cannot hold an apostrophe, so `doesnt` in a name is right. Its contraction has to outrank all other
        // words, so that none of them is offered instead.
        const bool isInName = m_usage.inCode || !m_usage.isWholeToken;
        if (isInName && isTypedWithApostrophe(m_typed, suggestion.text))
            suggestion.score += 10 * forCompletingName;
    }
    return bestOf(std::move(suggestions));
}

Corrections CorrectionChooser::inText(const SourceText &source, Range word) const
{
    std::vector<Suggestion> suggestions = suggestionsBySpelling();
    const std::vector<float> gains
        = gainsInSentence(source, word, suggestions | std::views::transform(&Suggestion::text), m_lexicon);
    for (auto [suggestion, gain] : std::views::zip(suggestions, gains)) {
        suggestion.fit.gain = gain;
        suggestion.score += perOddsOfSentence * gain;
    }
    // Only the best few are looked up in the vocabulary, since each lookup is one more dependency of the cached
    // findings.
    constexpr std::size_t mostWeighed = 8;
    std::ranges::stable_sort(suggestions, std::greater(), &Suggestion::score);
    suggestions.resize(std::min(suggestions.size(), mostWeighed));
    const std::vector<WordKey> nearby = wordsNear(source.text, word);
    const std::string prefix = lowered(prefixBeforeHyphen(source.text, word));
    for (Suggestion &suggestion : suggestions) {
        const WordKey key = keyOfFirstWord(suggestion.text);
        weighNeighbours(suggestion);
        suggestion.completesCompound = !prefix.empty() && m_lexicon.find(prefix + suggestion.text).isKnown();
        suggestion.fit.standsNearby = std::ranges::contains(nearby, key);
        suggestion.uses = m_vocabulary.find(key).uses;
        suggestion.score += (suggestion.fit.standsNearby ? forStandingNearby : 0)
            + (m_vocabulary.isInFile(key, m_usage.file) ? forStandingInFile : 0)
            + (suggestion.uses == 0 ? forBeingUnused : 0);
    }
    Corrections corrections = bestOf(std::move(suggestions));
    const bool doublesApostrophe = corrections.words[0].contains('\'') && at(source.text, word.end) == '\''
        && isOneOf(at(source.text, word.end + 1), "s ");
    if (doublesApostrophe || isHalfwayTo(m_typed, corrections.words[0], m_lexicon)
        || goesOnAfterSpace(source.text, word, corrections.words[0], m_lexicon))
        corrections.fit.certainty /= 2;
    return corrections;
}

std::vector<CorrectionChooser::Suggestion> CorrectionChooser::suggestionsBySpelling() const
{
    const std::vector<Verdict::Correction> &judged = m_verdict.corrections;
    std::vector<Suggestion> suggestions;
    const auto add = [&](std::string_view text, float score, bool isListed = false) {
        if (text != m_typed && !std::ranges::contains(suggestions, text, &Suggestion::text))
            suggestions.emplace_back(std::string(text), score, isListed);
    };
    const float bestOdds = std::ranges::max(judged, {}, &Verdict::Correction::odds).odds;
    const bool listsOne = std::ranges::count_if(judged, &Verdict::Correction::isListed) == 1;
    for (const auto &[text, odds, isListed] : judged) {
        const float ofList = oddsIf(isListed, forBeingListed + oddsIf(listsOne, forBeingOnlyListed));
        add(text, oddsOfSlip(m_typed, text) + ofList + perLeadOfModel * std::min(bestOdds - odds, mostLeadOfModel),
            isListed);
    }

    // The rest are words that the word model has not scored: near words, the word split in two, and inflections.
    constexpr float notWeighed = perLeadOfModel * mostLeadOfModel;
    const int mostSlips = m_typed.size() >= 5 ? 2 : 1;
    for (const LexiconEntry *entry : m_lexicon.near(m_typed, mostSlips)) {
        const std::string_view word = m_lexicon.textOf(*entry);
        if (entry->isKnown() && entry->projects > 0 && mayBeWithin(m_typed, word, mostSlips))
            add(word, oddsOfSlip(m_typed, word) + notWeighed);
    }
    for (const Respacing &split : splitsOf(m_typed))
        add(split.text, oddsOfSlip(m_typed, split.text) + notWeighed);
    const std::size_t firstForm = suggestions.size();
    for (const Verdict::Correction &correction : judged | std::views::take(2)) {
        for (const std::string_view form : otherFormsOf(correction.text))
            add(form, oddsOfSlip(m_typed, correction.text) + forBeingOtherForm + notWeighed);
    }
    for (Suggestion &suggestion : suggestions | std::views::drop(firstForm))
        suggestion.isOtherForm = true;
    for (const std::string_view form : irregularFormsFor(m_typed)) {
        add(form, forIrregularForm);
        Suggestion &suggestion = *std::ranges::find(suggestions, form, &Suggestion::text);
        suggestion.score = std::max(suggestion.score, forIrregularForm);
    }
    return suggestions;
}

void CorrectionChooser::weighNeighbours(Suggestion &suggestion) const
{
    const auto areNeighbours = [this](WordKey first, WordKey second) {
        return first != 0 && second != 0
            && (m_vocabulary.hasPair(first, second)
                || (m_vocabulary.isSmall() && m_usage.inSentence && m_lexicon.pairFrequency(first, second) > 0));
    };
    suggestion.fit.suitsBefore = areNeighbours(m_usage.before, keyOfFirstWord(suggestion.text));
    suggestion.fit.suitsAfter = areNeighbours(keyOfLastWord(suggestion.text), m_usage.after);
    suggestion.score
        += (suggestion.fit.suitsBefore ? forSuitingBefore : 0) + (suggestion.fit.suitsAfter ? forSuitingAfter : 0);
}

bool CorrectionChooser::isSupported(const Suggestion &other, const Suggestion &best) const
{
    // How far the language model must put the other suggestion ahead of the best, in log odds. Where the value is
    // negative, the other may even be behind.
    constexpr float leadOfOtherWord = 1;
    constexpr float leadOfListedWord = -7;
    constexpr float leadOfFartherWord = 4.5F;
    constexpr float leadOfOtherForm = 3.5F;
    constexpr float leadOfOtherEnding = -9;
    const float lead = other.fit.gain - best.fit.gain;
    if (meansTheSame(other.text, best.text, m_lexicon) || other.text.contains(' '))
        return false;
    const bool onlyOtherCompletesCompound
        = other.completesCompound && !best.completesCompound && !haveSameStem(other.text, best.text);
    if ((other.isListed && !best.isListed) || onlyOtherCompletesCompound)
        return true;
    // The language model does not see the first half of "well-written", so it is not asked about a usual compound.
    const bool isUsualCompound = m_usage.isHyphenated && best.fit.suitsBefore;
    if (isUsualCompound)
        return false;
    if (leavesEndingOpen(m_typed, best.text, other.text))
        return lead > leadOfOtherEnding;
    if (other.isOtherForm || haveSameStem(other.text, best.text))
        return lead > leadOfOtherForm;
    if (!mayBeWithin(m_typed, other.text, 1)) {
        const bool isMoreUsual = lead > leadOfFartherWord && other.uses > best.uses;
        return !best.isListed && other.uses > 0 && (isMoreUsual || lacksSyllableOf(m_typed, other.text));
    }
    // Where a list gives two corrections, only the neighbours can decide between them.
    const bool suitsAsWell = (other.fit.suitsBefore || other.fit.suitsAfter)
        && other.fit.suitsBefore == best.fit.suitsBefore && other.fit.suitsAfter == best.fit.suitsAfter;
    const bool isTopic = other.fit.standsNearby && !best.fit.standsNearby && other.text.size() > 3;
    return isTopic || lead > (other.isListed && suitsAsWell ? leadOfListedWord : leadOfOtherWord);
}

Corrections CorrectionChooser::bestOf(std::vector<Suggestion> suggestions) const
{
    constexpr float worthOffering = 0.02F;
    std::ranges::stable_sort(suggestions, std::greater(), &Suggestion::score);
    const Suggestion &best = suggestions.front();
    Corrections corrections{.fit = best.fit};
    // These are sums of probabilities, each relative to that of the best suggestion.
    float total = 0;
    float ofOtherWords = 0;
    for (const Suggestion &suggestion : suggestions) {
        // Between the forms of one word the sentence is the better judge, so its preference counts a second time.
        const float lag = best.fit.gain - suggestion.fit.gain;
        const bool hasSameStem = haveSameStem(suggestion.text, best.text);
        const float ofForm = oddsIf(lag > 0 && hasSameStem, forWorseForm - perOddsOfSentence * lag);
        const float share = std::exp(suggestion.score - best.score + ofForm);
        const bool isBest = &suggestion == &best;
        if (!meansTheSame(suggestion.text, best.text, m_lexicon))
            total += share;
        if (!isBest && !hasSameStem)
            ofOtherWords += share;
        // A supported suggestion takes just enough of the probability to keep the best one from being `sure`.
        const bool hasSupport = !isBest && isSupported(suggestion, best);
        if (hasSupport)
            total += 2 * worthOffering;
        if (share >= worthOffering || suggestion.isListed || hasSupport)
            corrections.words.push_back(suggestion.text);
    }
    corrections.fit.certainty = 1 / total;
    corrections.fit.certaintyOfStem = std::max(1 - ofOtherWords / total, 1 / total);
    corrections.fit.hasSameLetters
        = std::ranges::is_permutation(m_typed, best.text) || isTypedWithApostrophe(m_typed, best.text);
    const std::uint32_t uses = std::ranges::all_of(best.text, isLetter) ? m_vocabulary.find(keyOf(best.text)).uses : 0;
    corrections.reason = reasonForCorrection(m_typed, best.text, best.isListed, uses);
    return corrections;
}

} // namespace stet
