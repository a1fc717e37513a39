#include "engine/prose/tiers.h"

#include "engine/prose/calibration.h"

namespace stet {

namespace {

/// The gains from which a slip is `likely` and `possible`. docs/figures.md gives the precision measured for them.
struct TierThresholds {
    float likely, possible;
};

constexpr TierThresholds tagThresholds{0, -2.5F};
constexpr TierThresholds spacingThresholds{1.2F, -1};
constexpr TierThresholds misspellingThresholds{0, -2.5F};
/// Another correction of the same words is offered too if it comes this close to the best.
constexpr float closeBehind = 2;

/// Whether the correction joins two words into one that is not an everyday word. That is a matter of style, since
/// "thread safe" and "fall back" are as right as their joined forms.
bool joinsIntoRareWord(const ProseSlip &slip, const Lexicon &lexicon)
{
    constexpr int everydayLevel = 20;
    const int level = lexicon.find(slip.corrections[0]).level;
    return !slip.corrections[0].contains(' ') && (level == 0 || level > everydayLevel);
}

std::optional<Confidence> tierAt(float gain, TierThresholds thresholds)
{
    if (gain < thresholds.possible)
        return std::nullopt;
    return gain >= thresholds.likely ? Confidence::Likely : Confidence::Possible;
}

std::optional<Confidence> tierOf(const ProseSlip &slip, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    constexpr float matterOfStyle = 6;
    const float stylePenalty = slip.kind == ProseSlip::Spacing && joinsIntoRareWord(slip, lexicon) ? matterOfStyle : 0;
    if (slip.tag) {
        const std::optional<Confidence> tier = tierAt(slip.gain - stylePenalty / 2, tagThresholds);
        if (!tier)
            return std::nullopt;
        // However well another word fits, the tagger knows neither a project's terms nor any topic but software.
        const bool mayBeMeant = slip.tag->confusion == Confusion::Typing
            && (slip.tag->isOffTopic || isOwnTerm(*slip.tag, lexicon, vocabulary));
        return slip.tag->isFromThoroughScan || mayBeMeant ? Confidence::Possible : tier;
    }
    if (slip.kind == ProseSlip::Spacing)
        return tierAt(slip.gain - stylePenalty, spacingThresholds);
    if (slip.kind != ProseSlip::Misspelling)
        return slip.confidence;
    const std::optional<Confidence> tier = tierAt(slip.gain, misspellingThresholds);
    const bool isName = tier && slip.typed.size() > 3 && vocabulary.find(keyOf(slip.typed)).usesInCode > 0;
    return isName ? Confidence::Possible : tier;
}

/// Takes the tags of one sentence, best first. A tag is dropped if a better one is near it or is `likely`, but its
/// correction is offered too if the better one edits the same range and is not far ahead.
void addBestTags(std::span<ProseSlip> tagged, std::vector<ProseSlip> &slips)
{
    const std::size_t first = slips.size();
    for (ProseSlip &slip : tagged) {
        const std::span<ProseSlip> kept = std::span(slips).subspan(first);
        const auto better = std::ranges::find_if(kept, [&](const ProseSlip &other) {
            const bool isNear = std::abs(other.tag->tokensBefore - slip.tag->tokensBefore) <= int(prefilterReach);
            return isNear || other.confidence == Confidence::Likely;
        });
        if (better == kept.end()) {
            slips.push_back(std::move(slip));
            continue;
        }
        const bool isRunnerUp = better->range == slip.range
            && better->tag->isFromThoroughScan == slip.tag->isFromThoroughScan
            && slip.gain > better->gain - closeBehind;
        if (isRunnerUp && !std::ranges::contains(better->corrections, slip.corrections[0]))
            better->corrections.push_back(slip.corrections[0]);
    }
}

} // namespace

std::vector<ProseSlip> rateSlips(std::vector<ProseSlip> slips, const Lexicon &lexicon, const Vocabulary &vocabulary,
                                 float bonus)
{
    std::vector<ProseSlip> rated;
    std::map<std::size_t, std::vector<ProseSlip>> taggedBySentence;
    for (ProseSlip &slip : slips) {
        if (slip.tag)
            slip.gain = oddsOf(*slip.tag, lexicon, &vocabulary) + bonus;
        const std::optional<Confidence> tier = tierOf(slip, lexicon, vocabulary);
        if (!tier)
            continue;
        slip.confidence = *tier;
        if (slip.tag)
            taggedBySentence[slip.tag->sentence.begin].push_back(std::move(slip));
        else
            rated.push_back(std::move(slip));
    }
    for (std::vector<ProseSlip> &tagged : taggedBySentence | std::views::values) {
        std::ranges::stable_sort(tagged, {},
                                 [](const ProseSlip &slip) { return std::pair(slip.confidence, -slip.gain); });
        addBestTags(tagged, rated);
    }
    return rated;
}

bool isHardlyUsed(std::string_view word, const Vocabulary &vocabulary)
{
    constexpr std::uint32_t fewUses = 6;
    const WordStatistics &count = vocabulary.find(keyOf(word));
    // Any two or three letters turn up in names and hashes, so a short word's uses in code do not count.
    return (word.size() <= 3 ? count.uses - count.usesInCode : count.uses) <= fewUses;
}

} // namespace stet
