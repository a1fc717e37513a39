#include "engine/spelling/verdict.h"

#include <cmath>

namespace stet {

using enum Confidence;

namespace {

// Where the tiers begin, in log odds. docs/figures.md gives the precision measured for each.
constexpr float sureFrom = 3.5F;
/// Only people read a comment or a document, so a word there has fewer reasons to be odd.
constexpr float sureInProseFrom = 2;
constexpr float likelyFrom = 0.25F;
constexpr float possibleFrom = -3.5F;

/// The certainty that a correction needs to be `sure`. A name needs less, since a person always reviews a rename.
constexpr float sureOfCorrection = 0.97F;
constexpr float sureOfCorrectionInName = 0.85F;

bool isProse(Region region) { return region == Region::Comment || region == Region::Prose; }

/// A short word that SCOWL has as a name, such as the surname "Teh", may be one wherever it is capitalised.
bool mayBeNameAt(const Verdict &verdict, const Usage &usage)
{
    return usage.mayBeName
        || (verdict.isKnownName && verdict.isShort() && usage.letterCase == LetterCase::Capitalised
            && usage.isWholeToken);
}

/// What it does to the log odds of a mistake that the word may be a name.
float oddsIfName(const Verdict &verdict)
{
    if (verdict.isKnownName)
        return -5;
    return verdict.trustsList() ? -1.4F : -2;
}

/// What one place adds to the log odds that the word is a mistake. The weights were fitted to labelled findings.
float oddsOfPlace(const Verdict &verdict, const Usage &usage, Region region, const CorrectionFit &fit)
{
    const bool isValue = region == Region::Setting || region == Region::Data;
    const bool isUpper = usage.letterCase == LetterCase::Upper;
    const float ofNeighbours = oddsIf(fit.suitsBefore, 0.8F) + oddsIf(fit.suitsAfter, 1.4F);
    const float ofName = oddsIf(mayBeNameAt(verdict, usage), oddsIfName(verdict));
    // Names and keys run words together, and have no apostrophes, on purpose.
    const bool addsMark = !std::ranges::all_of(verdict.corrections[0].text, isLetter);
    const bool splitsName = verdict.corrections[0].text.contains(' ') && (usage.inCode || !usage.isWholeToken);
    const float ofMark = oddsIf(addsMark && (!usage.inSentence || usage.isHyphenated), splitsName ? -4 : -1.5F);
    if (verdict.trustsList()) {
        // What is a name in other projects is still a mistake in a sentence.
        const float ofSentence
            = oddsIf(usage.inSentence, 0.4F) + oddsIf(usage.inSentence && verdict.signs.isJargon, 1.3F);
        return ofNeighbours + ofName + ofMark + ofSentence
            + oddsIf(isUpper && usage.isWholeToken && !usage.inCode, -1.5F)
            + oddsIf(usage.isLoneValue, verdict.signs.isCommonSlip ? -1.8F : -3.2F) + oddsIf(isValue, -0.8F)
            + oddsIf(!usage.isWord, -1) + oddsIf(verdict.signs.isWidespreadName && !usage.inSentence, -6);
    }
    const bool isCapitalisedAlone
        = usage.letterCase == LetterCase::Capitalised && usage.isWholeToken && !fit.suitsAfter;

    const float ofShortName = oddsIf(verdict.signs.isShortAndFrequent && usage.inCode, -2.5F);
    return ofNeighbours + ofName + ofMark + ofShortName + oddsIf(usage.inSentence, 0.3F) + oddsIf(usage.isLoneValue, -1)
        + oddsIf(isCapitalisedAlone, -0.5F) + oddsIf(isUpper && usage.isWholeToken, -0.6F)
        + oddsIf(fit.standsNearby, 0.7F)
        + 0.17F * std::clamp(fit.gain, -CorrectionFit::mostGain / 2, CorrectionFit::mostGain)
        + oddsIf(region == Region::String, -1.2F) + oddsIf(isValue, -2.1F) + oddsIf(!usage.isWord, -2);
}

/// A very short word is easily an abbreviation, so it is reported only where its sentence shows the mistake, as in
/// `in teh file`.
bool isTooShortToJudge(const Verdict &verdict, const Usage &usage, const CorrectionFit &fit)
{
    const bool isInSentence = usage.inSentence && usage.letterCase != LetterCase::Upper && !verdict.signs.isShortForm;
    const bool needsBothNeighbours = verdict.isUsedInCode || verdict.length < 3;
    const bool suitsNeighbours = needsBothNeighbours ? fit.suitsBoth() : fit.suitsBefore || fit.suitsAfter;
    return verdict.length < 4 && (!isInSentence || !suitsNeighbours);
}

/// Whether there is any sign that the word is intended here, which keeps it from being `sure`.
bool mayBeMeant(const Verdict &verdict, const Usage &usage, const CorrectionFit &fit)
{
    // A rare but real word is surely wrong only if the correction suits both neighbours and the word has no other forms
    // here.
    const bool mayBeRareWord
        = verdict.signs.isRareWord && !verdict.signs.isCommonSlip && (verdict.signs.isInflected || !fit.suitsBoth());
    const bool mayBeShortForm = (verdict.isShort() && !usage.inSentence) || usage.mayBeDeliberate;
    const bool isInOwnName = usage.inCode && !usage.isQuotedCode;
    // Stet cannot know every sign of a term, so a list or the word model has to be confident too.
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

std::optional<Confidence> Verdict::confidenceAt(const Usage &usage, Region region, const CorrectionFit &fit) const
{
    // A word that is equally near to several others is more often a word in its own right.
    const float oddsHere = odds + oddsOfPlace(*this, usage, region, fit) + 1.5F * std::log(fit.certaintyOfStem);
    if (oddsHere < possibleFrom || isTooShortToJudge(*this, usage, fit))
        return std::nullopt;
    if (oddsHere < likelyFrom)
        return Possible;
    const bool isSureOfMistake
        = oddsHere >= (isProse(region) ? sureInProseFrom : sureFrom) && !mayBeMeant(*this, usage, fit);
    const bool isSureOfCorrection
        = fit.certainty >= (region == Region::Code ? sureOfCorrectionInName : sureOfCorrection);
    return std::max(ceiling, isSureOfMistake && isSureOfCorrection ? Sure : Likely);
}

} // namespace stet
