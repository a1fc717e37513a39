#include "engine/spelling/judge.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace stet {

using enum Confidence;

namespace {

// Where the tiers begin. docs/detection.md gives the precision measured for each.
const float sureFrom = qEnvironmentVariable("T1", "0.8").toFloat();
const float likelyFrom = qEnvironmentVariable("T2", "0.3").toFloat();
const float possibleFrom = qEnvironmentVariable("T3", "0.03").toFloat();

/// From this length on, a listed word is hardly ever an abbreviation or another language's.
constexpr std::size_t longWord = 6;

class Reasons {
    Q_DECLARE_TR_FUNCTIONS(Reasons)

public:
    static QString of(const Candidate &best)
    {
        const QString cause = best.isListed ? tr("A known misspelling") : ofSlip(best.slip.kind);
        if (best.uses == 0)
            return tr("%1; the word is not in the dictionary.").arg(cause);
        return tr("%1; “%2” is used %3× here.").arg(cause, toQString(best.text), QString::number(best.uses));
    }

private:
    static QString ofSlip(Slip::Kind kind)
    {
        switch (kind) {
        case Slip::Swapped:
            return tr("Two letters swapped");
        case Slip::Undoubled:
        case Slip::Dropped:
            return tr("A letter is missing");
        case Slip::Doubled:
        case Slip::Added:
            return tr("A letter too many");
        case Slip::Several:
            return tr("Two slips in one word");
        default:
            return tr("One wrong letter");
        }
    }
};

std::optional<Confidence> tierOf(float probability)
{
    if (probability < possibleFrom)
        return std::nullopt;
    return probability >= sureFrom ? Sure : probability >= likelyFrom ? Likely : Possible;
}

/// On how many sides the correction is a usual neighbour of the word that stands there.
int sidesThatFit(std::string_view correction, const Usage &usage, const Lexicon &lexicon)
{
    const WordKey first = keyOf(correction.substr(0, skipForward(correction, 0, isLetter)));
    const WordKey last = keyOf(correction.substr(skipBack(correction, correction.size(), isLetter)));
    return int(lexicon.pairFrequency(usage.before, first) > 0) + int(lexicon.pairFrequency(last, usage.after) > 0);
}

} // namespace

std::optional<Verdict> Judge::judge(const WordCount &word) const
{
    const LexiconEntry &entry = *word.entry;
    if (entry.corrections == 0 && !EvidenceGatherer::isWorthWeighing(word))
        return std::nullopt;
    const std::vector<Candidate> candidates = m_evidence.candidatesFor(word, m_lexicon.correctionsOf(entry));
    std::vector<std::pair<float, const Candidate *>> ranked;
    for (Candidate candidate : candidates) {
        // A list vouches for its words, however many projects share the mistake.
        if (entry.isListed())
            candidate[Feature::Projects] = 0;
        ranked.emplace_back(m_lexicon.score(candidate.features), &candidates[ranked.size()]);
    }
    std::ranges::stable_sort(ranked, std::greater(), [](auto &rank) { return std::pair(rank.second->isListed, rank.first); });
    if (ranked.empty())
        return std::nullopt;

    const auto &[odds, best] = ranked.front();
    Verdict verdict;
    verdict.probability = 1 / (1 + std::exp(-odds));
    if (entry.corrections == 0 && verdict.probability < possibleFrom)
        return std::nullopt;
    for (const auto &[otherOdds, candidate] : ranked) {
        if (candidate->isListed || otherOdds > odds - 5)
            verdict.corrections.emplace_back(candidate->text);
    }
    const bool hasRival = ranked.size() > 1 && ranked[1].second->isListed == best->isListed;
    verdict.isClear = !hasRival || odds - ranked[1].first > (best->isListed ? 0.7F : 2);
    verdict.length = word.stranger->text.size();
    verdict.isListed = entry.isListed();
    verdict.isJargon = entry.projects >= 20 && entry.sentenceFrequency < entry.frequency - 2;
    verdict.isUsedInCode = word.usesInCode > 0;
    verdict.isKnownName = entry.has(LexiconEntry::Name);
    verdict.reason = Reasons::of(*best);
    // The forgotten apostrophe is on an optional list only because names cannot hold one.
    if (entry.has(LexiconEntry::Doubted) && best->text.contains('\''))
        verdict.isListed = true;
    return verdict;
}

Confidence Verdict::ceiling() const { return isListed ? Sure : tierOf(probability).value_or(Possible); }

std::optional<Confidence> Verdict::confidenceAt(const Usage &usage, const Lexicon &lexicon) const
{
    const bool mayBeName = usage.mayBeName || (isKnownName && usage.letterCase == LetterCase::Capitalised && usage.isWholeToken && length < longWord);
    const Confidence best = isClear && !mayBeName ? Sure : Likely;
    std::optional<Confidence> tier = tierOf(probability);
    if (isListed && length >= longWord) {
        if (mayBeName && isKnownName)
            return Possible;
        if (usage.inSentence)
            return best;
        return isJargon ? Possible : tier ? best : Likely;
    }
    if (isListed && usage.inSentence && usage.letterCase != LetterCase::Upper && !mayBeName) {
        // A short word is easily an abbreviation, so its neighbours must speak for the correction.
        const int support = int(length) + 2 * sidesThatFit(corrections[0], usage, lexicon) - (isUsedInCode ? 2 : 0);
        if (support >= 4)
            return support >= 7 || tier == Sure ? best : support >= 6 || tier == Likely ? Likely : Possible;
    }
    if (!tier || length < 4)
        return std::nullopt;
    if (mayBeName)
        return tier == Sure ? Likely : Possible;
    // A short word outside a sentence is weak evidence, whatever it is elsewhere.
    return std::max({*tier, best, length < longWord && !usage.inSentence ? Likely : Sure});
}

} // namespace stet
