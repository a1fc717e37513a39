#include "engine/spelling/verdict.h"

namespace stet {

using enum Confidence;

namespace {

std::optional<Confidence> tierOf(float probability)
{
    if (probability < Verdict::possibleFrom)
        return std::nullopt;
    return probability >= Verdict::sureFrom ? Sure : probability >= Verdict::likelyFrom ? Likely : Possible;
}

/// On how many sides the correction is a usual neighbour of the word that stands there.
int sidesThatFit(std::string_view correction, const Usage &usage, const Lexicon &lexicon)
{
    const WordKey first = keyOf(correction.substr(0, skipForward(correction, 0, isLetter)));
    const WordKey last = keyOf(correction.substr(skipBack(correction, correction.size(), isLetter)));
    return int(lexicon.pairFrequency(usage.before, first) > 0) + int(lexicon.pairFrequency(last, usage.after) > 0);
}

/// "Teh" by itself, which SCOWL has as a surname.
bool mayBeNameAt(const Verdict &verdict, const Usage &usage)
{
    return usage.mayBeName
        || (verdict.isKnownName && verdict.isShort() && usage.letterCase == LetterCase::Capitalised
            && usage.isWholeToken);
}

Confidence bestAt(const Verdict &verdict, const Usage &usage)
{
    const bool mayBeMeant
        = verdict.isRightElsewhere || verdict.mayBeOwnName || usage.isQuotedCode || mayBeNameAt(verdict, usage);
    return verdict.isClear && !mayBeMeant ? Sure : Likely;
}

/// `recieve`: the list is believed, unless the word is someone's name or a name that many projects use.
Confidence ofLongListedWord(const Verdict &verdict, const Usage &usage)
{
    if (verdict.isKnownName && mayBeNameAt(verdict, usage))
        return Possible;
    if (usage.inSentence)
        return bestAt(verdict, usage);
    return verdict.isJargon ? Possible : tierOf(verdict.probability) ? bestAt(verdict, usage) : Likely;
}

/// `in teh file`: a short word is easily an abbreviation, so its neighbours must speak for the correction.
std::optional<Confidence> ofShortListedWord(const Verdict &verdict, const Usage &usage, const Lexicon &lexicon)
{
    if (verdict.seemsDeliberate || !usage.inSentence || usage.letterCase == LetterCase::Upper
        || mayBeNameAt(verdict, usage))
        return std::nullopt;
    const int support = int(verdict.length) + 2 * sidesThatFit(verdict.corrections[0], usage, lexicon)
        - (verdict.isUsedInCode ? 2 : 0);
    if (support < 4)
        return std::nullopt;
    const std::optional<Confidence> tier = tierOf(verdict.probability);
    if (support >= 7 || tier == Sure)
        return bestAt(verdict, usage);
    return support >= 6 || tier == Likely ? Likely : Possible;
}

/// `Generized`: few names are long, unknown, and one slip from a word.
bool isUnlikeAName(const Verdict &verdict)
{
    constexpr float fairChance = 0.2F;
    return verdict.length > Verdict::longWord && !verdict.isKnownName && verdict.probability >= fairChance;
}

/// The model's tier, lowered where the place gives cause for doubt.
std::optional<Confidence> byModel(const Verdict &verdict, const Usage &usage)
{
    const std::optional<Confidence> tier = tierOf(verdict.probability);
    if (!tier || verdict.length < 4)
        return std::nullopt;
    const bool isShortName = verdict.isShort() && usage.inCode && (usage.isWholeToken || verdict.isJargon);
    if (verdict.seemsDeliberate || isShortName)
        return Possible;
    if (mayBeNameAt(verdict, usage))
        return tier == Sure || isUnlikeAName(verdict) ? Likely : Possible;
    // A short word outside a sentence is weak evidence, whatever it is elsewhere.
    return std::max({*tier, bestAt(verdict, usage), verdict.isShort() && !usage.inSentence ? Likely : Sure});
}

} // namespace

Confidence Verdict::ceiling() const { return isListed ? Sure : tierOf(probability).value_or(Possible); }

std::optional<Confidence> Verdict::confidenceAt(const Usage &usage, const Lexicon &lexicon) const
{
    if (isListed && !isShort())
        return ofLongListedWord(*this, usage);
    if (const auto confidence = isListed ? ofShortListedWord(*this, usage, lexicon) : std::nullopt)
        return confidence;
    return byModel(*this, usage);
}

} // namespace stet
