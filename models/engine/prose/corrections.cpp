#include "engine/prose/corrections.h"

#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencereader.h"
#include "engine/prose/sentencereading.h"
#include "engine/prose/spacing.h"
#include "engine/prose/wordforms.h"
#include "engine/spelling/reasons.h"

#include <cmath>

namespace stet {

namespace {

// What speaks for a reading, in natural logarithms of odds. They are set so that the share of right corrections
// among real typos is the certainty that they give.
constexpr float perBitOfSlip = -0.26F;
constexpr float forSecondSlip = -0.7F;
constexpr float forFirstLetter = -0.6F;
constexpr float forBeingListed = 2.3F;
constexpr float forBeingOnlyListed = 0.7F;
constexpr float forBeingOtherForm = -3.2F;
constexpr float forIrregularForm = 2;
constexpr float forWorseForm = -1;

constexpr float forSpace = -1.7F;
/// The word model's lead over a reading counts for this much, up to a limit that is also the lead over any that it
/// has not weighed.
constexpr float perLeadOfModel = -0.24F;
constexpr float mostLeadOfModel = 8;
constexpr float perOddsOfSentence = 0.39F;
constexpr float forSuitingBefore = 0.8F;
constexpr float forSuitingAfter = 0.5F;
constexpr float forStandingNearby = 1.1F;
constexpr float forStandingInFile = 0.6F;
constexpr float forBeingUnused = -0.8F;

/// A correction of several words meets its neighbours with its first and its last.
WordKey firstWordOf(std::string_view text) { return keyOf(text.substr(0, skipForward(text, 0, isLetter))); }
WordKey lastWordOf(std::string_view text) { return keyOf(text.substr(skipBack(text, text.size(), isLetter))); }

/// How much better than the typed word each of the others fits its sentence; nothing if it is in none. The last part of
/// a compound, such as "hardware-related", takes the place of the whole.
std::vector<float> gainsInSentence(const SourceText &source, Range word, const auto &others, const Lexicon &lexicon)
{
    std::vector<float> gains;
    forEachSentenceAround(source, std::span(&word, 1), [&](Sentence sentence) {
        const auto index = std::size_t(std::ranges::find(sentence, word.end, &Token::end) - sentence.begin());
        if (index == sentence.size())
            return;
        std::vector<WordId> ids;
        SentenceModel::installed().encode({sentence, source.text}, ids);
        SentenceReading reading(ids);
        const Blank blank(reading, {index, index + 1});
        const float asTyped = blank.fitOf(lowered(word.in(source.text)), lexicon);
        for (const std::string &other : others)
            gains.push_back(blank.fitOf(other, lexicon) - asTyped);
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

float oddsOfSlip(std::string_view typed, std::string_view meant)
{
    std::string letters = lowered(meant);
    // Leaving out an apostrophe is hardly a slip at all.
    std::erase(letters, '\'');
    const Slip slip = slipBetween(typed, letters);
    return perBitOfSlip * slip.cost + (slip.count > 1 ? forSecondSlip : 0) + (slip.samePrefix == 0 ? forFirstLetter : 0)
        + (meant.contains(' ') ? forSpace : 0);
}

bool isTypedWithApostrophe(std::string_view typed, std::string correction)
{
    return std::erase(correction, '\'') > 0 && correction == typed;
}

/// `applie` is as near to "applies" as to "applied", and `tabls` to "tables" as to "table".
bool leavesEndingOpen(std::string_view typed, std::string_view best, std::string_view rival)
{
    const bool bothGoOn = best.starts_with(typed) && rival.starts_with(typed) && rival.size() == best.size();
    const bool onlyRivalKeepsPlural
        = typed.ends_with('s') && rival.ends_with('s') && !best.ends_with('s') && mayBeWithin(typed, rival, 1);
    return (bothGoOn || onlyRivalKeepsPlural) && haveSameStem(best, rival);
}

/// `interpoled`: a long word loses a syllable before its ending as easily as a shorter word gains a letter.
bool lacksSyllableOf(std::string_view typed, std::string_view word)
{
    constexpr std::size_t shortestStem = 6;
    const auto stem = std::size_t(std::ranges::mismatch(typed, word).in1 - typed.begin());
    return word.size() == typed.size() + 2 && stem >= shortestStem && stem < typed.size()
        && word.ends_with(typed.substr(stem));
}

/// The "sub" of `sub-optimal`
std::string_view prefixBeforeHyphen(std::string_view text, Range word)
{
    const bool followsHyphen = word.begin > 0 && text[word.begin - 1] == '-';
    return followsHyphen ? slice(text, skipBack(text, word.begin - 1, isLetter), word.begin - 1) : "";
}

/// `drastical` is as near to "drastic" as to "drastically".
bool isHalfwayTo(std::string_view typed, std::string_view correction, const Lexicon &lexicon)
{
    const std::size_t lacking = correction.size() - typed.size();
    return correction.starts_with(typed) && lacking > 1 && typed.size() > 2 * lacking
        && lexicon.find(typed.substr(0, typed.size() - lacking)).isEnglish();
}

/// `outpu theight`: the letters that the correction would add are there, behind a space.
bool goesOnAfterSpace(std::string_view text, Range word, std::string_view correction, const Lexicon &lexicon)
{
    const std::string_view next = slice(text, word.end + 1, skipForward(text, word.end + 1, isLetter));
    return at(text, word.end) == ' ' && correction.size() > word.size()
        && correction.starts_with(lowered(word.in(text))) && next.starts_with(correction.substr(word.size()))
        && (next.size() == 1 || !lexicon.find(next).isKnown());
}

/// "colour" beside "color", or "does not" beside "doesn't", is no other reading.
bool meansTheSame(std::string_view word, std::string_view other, const Lexicon &lexicon)
{
    const auto isTwinOf = [&](std::string_view one, std::string_view twin) {
        const bool isContraction = one.ends_with("n't") && twin == std::string(one.substr(0, one.size() - 3)) + " not";
        return isContraction || lexicon.counterpartOf(lexicon.find(one)) == twin;
    };
    return isTwinOf(word, other) || isTwinOf(other, word);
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
    // Where the repository has the corrected word between the same neighbours, it most likely has the corrected name.
    constexpr float perRank = 0.8F;
    constexpr float forCompletingName = 4;
    std::vector<Reading> readings;
    for (const Verdict::Correction &correction : m_verdict.corrections) {
        Reading &reading = readings.emplace_back(correction.text, perRank * correction.rank(), correction.isListed);
        weighNeighbours(reading);
        const bool suitsAll
            = reading.fit.suitsBefore == (m_usage.before != 0) && reading.fit.suitsAfter == (m_usage.after != 0);
        if (suitsAll && !m_usage.isWholeToken && m_vocabulary.find(firstWordOf(reading.text)).usesInCode > 0)
            reading.score += forCompletingName;
        // A name cannot hold an apostrophe, so it lacks nothing, and nothing else is to be offered.
        if (m_usage.inCode || !m_usage.isWholeToken)
            reading.score += isTypedWithApostrophe(m_typed, reading.text) ? 10 * forCompletingName : 0;
    }
    return bestOf(std::move(readings));
}

Corrections CorrectionChooser::inText(const SourceText &source, Range word) const
{
    std::vector<Reading> readings = readingsByLetters();
    const std::vector<float> gains
        = gainsInSentence(source, word, readings | std::views::transform(&Reading::text), m_lexicon);
    for (auto [reading, gain] : std::views::zip(readings, gains)) {
        reading.fit.gain = gain;
        reading.score += perOddsOfSentence * gain;
    }
    // Each question to the vocabulary is one more thing that the cached findings rest on.
    constexpr std::size_t mostWeighed = 8;
    std::ranges::stable_sort(readings, std::greater(), &Reading::score);
    readings.resize(std::min(readings.size(), mostWeighed));
    const std::vector<WordKey> nearby = wordsNear(source.text, word);
    const std::string prefix = lowered(prefixBeforeHyphen(source.text, word));
    for (Reading &reading : readings) {
        const WordKey key = firstWordOf(reading.text);
        weighNeighbours(reading);
        reading.completesCompound = !prefix.empty() && m_lexicon.find(prefix + reading.text).isKnown();
        reading.fit.standsNearby = std::ranges::contains(nearby, key);
        reading.uses = m_vocabulary.find(key).uses;
        reading.score += (reading.fit.standsNearby ? forStandingNearby : 0)
            + (m_vocabulary.isInFile(key, m_usage.file) ? forStandingInFile : 0)
            + (reading.uses == 0 ? forBeingUnused : 0);
    }
    Corrections corrections = bestOf(std::move(readings));
    const bool doublesApostrophe = corrections.words[0].contains('\'') && at(source.text, word.end) == '\''
        && isOneOf(at(source.text, word.end + 1), "s ");
    if (doublesApostrophe || isHalfwayTo(m_typed, corrections.words[0], m_lexicon)
        || goesOnAfterSpace(source.text, word, corrections.words[0], m_lexicon))
        corrections.fit.certainty /= 2;
    return corrections;
}

std::vector<CorrectionChooser::Reading> CorrectionChooser::readingsByLetters() const
{
    const std::vector<Verdict::Correction> &judged = m_verdict.corrections;
    std::vector<Reading> readings;
    const auto add = [&](std::string_view text, float score, bool isListed = false) {
        if (text != m_typed && !std::ranges::contains(readings, text, &Reading::text))
            readings.emplace_back(std::string(text), score, isListed);
    };
    const float bestOdds = std::ranges::max(judged, {}, &Verdict::Correction::odds).odds;
    const bool listsOne = std::ranges::count_if(judged, &Verdict::Correction::isListed) == 1;
    for (const auto &[text, odds, isListed] : judged) {
        const float ofList = isListed ? forBeingListed + (listsOne ? forBeingOnlyListed : 0) : 0;
        add(text, oddsOfSlip(m_typed, text) + ofList + perLeadOfModel * std::min(bestOdds - odds, mostLeadOfModel),
            isListed);
    }

    constexpr float notWeighed = perLeadOfModel * mostLeadOfModel;
    const int mostSlips = m_typed.size() >= 5 ? 2 : 1;
    for (const LexiconEntry *entry : m_lexicon.near(m_typed, mostSlips)) {
        const std::string_view word = m_lexicon.textOf(*entry);
        if (entry->isKnown() && entry->projects > 0 && mayBeWithin(m_typed, word, mostSlips))
            add(word, oddsOfSlip(m_typed, word) + notWeighed);
    }
    for (const Respacing &split : splitsOf(m_typed))
        add(split.text, oddsOfSlip(m_typed, split.text) + notWeighed);
    const std::size_t firstForm = readings.size();
    for (const Verdict::Correction &correction : judged | std::views::take(2)) {
        for (const std::string_view form : otherFormsOf(correction.text))
            add(form, oddsOfSlip(m_typed, correction.text) + forBeingOtherForm + notWeighed);
    }
    for (Reading &reading : readings | std::views::drop(firstForm))
        reading.isOtherForm = true;
    for (const std::string_view form : irregularFormsFor(m_typed)) {
        add(form, forIrregularForm);
        Reading &reading = *std::ranges::find(readings, form, &Reading::text);
        reading.score = std::max(reading.score, forIrregularForm);
    }
    return readings;
}

void CorrectionChooser::weighNeighbours(Reading &reading) const
{
    const auto areNeighbours = [this](WordKey first, WordKey second) {
        return first != 0 && second != 0
            && (m_vocabulary.hasPair(first, second)
                || (m_vocabulary.isSmall() && m_usage.inSentence && m_lexicon.pairFrequency(first, second) > 0));
    };
    reading.fit.suitsBefore = areNeighbours(m_usage.before, firstWordOf(reading.text));
    reading.fit.suitsAfter = areNeighbours(lastWordOf(reading.text), m_usage.after);
    reading.score += (reading.fit.suitsBefore ? forSuitingBefore : 0) + (reading.fit.suitsAfter ? forSuitingAfter : 0);
}

bool CorrectionChooser::isSupported(const Reading &rival, const Reading &best) const
{
    constexpr float leadOfOtherWord = 1;
    constexpr float leadOfListedWord = -7;
    constexpr float leadOfFartherWord = 4.5F;
    constexpr float leadOfOtherForm = 3.5F;
    constexpr float leadOfOtherEnding = -9;
    const float lead = rival.fit.gain - best.fit.gain;
    if (meansTheSame(rival.text, best.text, m_lexicon) || rival.text.contains(' '))
        return false;
    const bool onlyRivalCompletesCompound
        = rival.completesCompound && !best.completesCompound && !haveSameStem(rival.text, best.text);
    if ((rival.isListed && !best.isListed) || onlyRivalCompletesCompound)
        return true;
    // The model does not see the first half of "well-written".
    const bool isUsualCompound = m_usage.isHyphenated && best.fit.suitsBefore;
    if (isUsualCompound)
        return false;
    if (leavesEndingOpen(m_typed, best.text, rival.text))
        return lead > leadOfOtherEnding;
    if (rival.isOtherForm || haveSameStem(rival.text, best.text))
        return lead > leadOfOtherForm;
    if (!mayBeWithin(m_typed, rival.text, 1)) {
        const bool isMoreUsual = lead > leadOfFartherWord && rival.uses > best.uses;
        return !best.isListed && rival.uses > 0 && (isMoreUsual || lacksSyllableOf(m_typed, rival.text));
    }
    // A list that gives two words leaves the choice to the neighbours.
    const bool suitsAsWell = (rival.fit.suitsBefore || rival.fit.suitsAfter)
        && rival.fit.suitsBefore == best.fit.suitsBefore && rival.fit.suitsAfter == best.fit.suitsAfter;
    const bool isTopic = rival.fit.standsNearby && !best.fit.standsNearby && rival.text.size() > 3;
    return isTopic || lead > (rival.isListed && suitsAsWell ? leadOfListedWord : leadOfOtherWord);
}

Corrections CorrectionChooser::bestOf(std::vector<Reading> readings) const
{
    constexpr float worthOffering = 0.02F;
    std::ranges::stable_sort(readings, std::greater(), &Reading::score);
    const Reading &best = readings.front();
    Corrections corrections{.fit = best.fit};
    float total = 0;
    float ofOtherWords = 0;
    for (const Reading &reading : readings) {
        // Between the forms of one word, the sentence is the better judge.
        const float lag = best.fit.gain - reading.fit.gain;
        const bool hasSameStem = haveSameStem(reading.text, best.text);
        const float ofForm = when(lag > 0 && hasSameStem, forWorseForm - perOddsOfSentence * lag);
        const float share = std::exp(reading.score - best.score + ofForm);
        total += meansTheSame(reading.text, best.text, m_lexicon) ? 0 : share;
        ofOtherWords += &reading == &best || hasSameStem ? 0 : share;
        const bool isRival = &reading != &best && isSupported(reading, best);
        total += isRival ? 2 * worthOffering : 0;
        if (share >= worthOffering || reading.isListed || isRival)
            corrections.words.push_back(reading.text);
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
