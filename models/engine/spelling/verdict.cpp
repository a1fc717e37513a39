#include "engine/spelling/verdict.h"

#include <cmath>

namespace stet {

using enum Confidence;

namespace {

// Where the tiers begin, in log odds. docs/detection.md gives the precision measured for each.
constexpr float sureFrom = 3.5F;
/// In a comment or a document, a word has no other reader than people, and so fewer reasons to be odd.
constexpr float sureInProseFrom = 2;
constexpr float likelyFrom = 0.25F;
constexpr float possibleFrom = -3.5F;

/// The certainty of the correction that `sure` takes. A name is always read before it is changed.
constexpr float sureOfCorrection = 0.97F;
constexpr float sureOfCorrectionInName = 0.85F;

bool isProse(Region region) { return region == Region::Comment || region == Region::Prose; }

/// "Teh" by itself, which SCOWL has as a surname.
bool mayBeNameAt(const Verdict &verdict, const Usage &usage)
{
    return usage.mayBeName
        || (verdict.isKnownName && verdict.isShort() && usage.letterCase == LetterCase::Capitalised
            && usage.isWholeToken);
}

float oddsOfPlace(const Verdict &verdict, const Usage &usage, Region region, const Fit &fit)
{
    const bool isValue = region == Region::Setting || region == Region::Data;
    const bool isUpper = usage.letterCase == LetterCase::Upper;
    const float ofNeighbours = when(fit.suitsBefore, 0.8F) + when(fit.suitsAfter, 1.4F);
    const float ofName = when(mayBeNameAt(verdict, usage),
                              verdict.isKnownName        ? -5
                                  : verdict.trustsList() ? -1.4F
                                                         : -2);
    // Names and keys run words together, and have no apostrophes, on purpose.
    const bool addsMark = !std::ranges::all_of(verdict.corrections[0].text, isLetter);
    const bool splitsName = verdict.corrections[0].text.contains(' ') && (usage.inCode || !usage.isWholeToken);
    const float ofMark = when(addsMark && (!usage.inSentence || usage.isHyphenated), splitsName ? -4 : -1.5F);
    if (verdict.trustsList()) {
        // What is a name in other projects is still a mistake in a sentence.
        const float ofSentence = when(usage.inSentence, 0.4F) + when(usage.inSentence && verdict.signs.isJargon, 1.3F);
        return ofNeighbours + ofName + ofMark + ofSentence + when(isUpper && usage.isWholeToken && !usage.inCode, -1.5F)
            + when(usage.isLoneValue, verdict.signs.isCommonSlip ? -1.8F : -3.2F) + when(isValue, -0.8F)
            + when(!usage.isWord, -1) + when(verdict.signs.isWidespreadName && !usage.inSentence, -6);
    }
    const bool isCapitalisedAlone
        = usage.letterCase == LetterCase::Capitalised && usage.isWholeToken && !fit.suitsAfter;

    const float ofShortName = when(verdict.signs.isShortAndFrequent && usage.inCode, -2.5F);
    return ofNeighbours + ofName + ofMark + ofShortName + when(usage.inSentence, 0.3F) + when(usage.isLoneValue, -1)
        + when(isCapitalisedAlone, -0.5F) + when(isUpper && usage.isWholeToken, -0.6F) + when(fit.standsNearby, 0.7F)
        + 0.17F * std::clamp(fit.gain, -Fit::mostGain / 2, Fit::mostGain) + when(region == Region::String, -1.2F)
        + when(isValue, -2.1F) + when(!usage.isWord, -2);
}

/// `in teh file`: a short word is easily an abbreviation, so only a sentence can speak against it.
bool isTooShortToJudge(const Verdict &verdict, const Usage &usage, const Fit &fit)
{
    const bool isInSentence = usage.inSentence && usage.letterCase != LetterCase::Upper && !verdict.signs.isShortForm;
    const int sides = int(fit.suitsBefore) + int(fit.suitsAfter);
    return verdict.length < 4 && (!isInSentence || sides < (verdict.isUsedInCode || verdict.length < 3 ? 2 : 1));
}

bool mayBeMeant(const Verdict &verdict, const Usage &usage, const Fit &fit)
{
    // A real word is wrong only where the repository plainly says the correction, and has no other form of the word.
    const bool mayBeRareWord
        = verdict.signs.isRareWord && !verdict.signs.isCommonSlip && (verdict.signs.isInflected || !fit.suitsBoth());
    const bool mayBeShortForm = (verdict.isShort() && !usage.inSentence) || usage.mayBeMeantSo;
    const bool isInOwnName = usage.inCode && !usage.isQuotedCode;
    // The signs of a term that Stet knows are not all there are, so the model itself must have little doubt.
    constexpr float sureByModel = 1.4F;
    const bool isVouchedFor
        = verdict.trustsList() || verdict.corrections[0].odds >= sureByModel || (verdict.isListed && fit.suitsBoth());
    // Any four letters are near several words, so only a swap, or both neighbours, can settle which was meant.
    const bool isNearMany = verdict.length <= 4 && !fit.suitsBoth() && !fit.hasSameLetters;
    return !isVouchedFor || isNearMany || verdict.isRightElsewhere || mayBeRareWord || mayBeShortForm
        || usage.isQuotedCode || mayBeNameAt(verdict, usage)
        || (verdict.signs.leaveDoubt(verdict.trustsList()) && !isInOwnName);
}

} // namespace

std::optional<Confidence> Verdict::confidenceAt(const Usage &usage, Region region, const Fit &fit) const
{
    // A word that is as near to several others is more often a word of its own.
    const float here = odds + oddsOfPlace(*this, usage, region, fit) + 1.5F * std::log(fit.certaintyOfStem);
    if (here < possibleFrom || isTooShortToJudge(*this, usage, fit))
        return std::nullopt;
    if (here < likelyFrom)
        return Possible;
    const bool isSureOfMistake
        = here >= (isProse(region) ? sureInProseFrom : sureFrom) && !mayBeMeant(*this, usage, fit);
    const bool isSureOfCorrection
        = fit.certainty >= (region == Region::Code ? sureOfCorrectionInName : sureOfCorrection);
    return std::max(ceiling, isSureOfMistake && isSureOfCorrection ? Sure : Likely);
}

} // namespace stet
