#include "engine/prose/calibration.h"

#include "engine/prose/sentencemodel.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace stet {

namespace {

using WordPair = std::array<WordKey, 2>;

/// The pairs that a wording (its first and last word) forms with its left and right neighbours. If the wording is
/// empty, the two neighbours form both pairs.
std::array<WordPair, 2> pairsOf(const Tag &tag, const WordPair &wording)
{
    if (wording[0] == 0)
        return {WordPair{tag.before, tag.after}, WordPair{tag.before, tag.after}};
    return {WordPair{tag.before, wording[0]}, WordPair{wording[1], tag.after}};
}

bool hasTwoWords(const WordPair &pair) { return pair[0] != 0 && pair[1] != 0; }

/// How much more this repository prefers the typed word to its correction than the corpus does, in log odds. The corpus
/// knows nothing of a project's own terms, such as Rust's "crate" beside "create".
float oddsOfOwnTerm(WordKey typed, WordKey meant, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    constexpr float fewUses = 8;
    if (typed == 0 || meant == 0)
        return 0;
    const auto uses = float(vocabulary.find(typed).uses);
    const float here = std::log((1 + uses) / (fewUses + float(vocabulary.find(meant).uses)));
    const float inCorpus = (lexicon.find(typed).frequency - lexicon.find(meant).frequency) * std::numbers::ln2_v<float>;
    return std::clamp(here - inCorpus, 0.0F, std::max(0.0F, 2 * std::log((1 + uses) / fewUses)));
}

/// One unit's weighted sum of the features, plus its bias.
float weightedSum(const Calibration::Row &row, const TagFeatures &features)
{
    return std::inner_product(features.begin(), features.end(), row.begin(), row.back());
}

} // namespace

TagFeatures featuresOf(const Tag &tag, const Lexicon &lexicon, const Vocabulary *vocabulary)
{
    const auto typedPairs = pairsOf(tag, tag.typed);
    const auto meantPairs = pairsOf(tag, tag.meant);
    const auto corpusFrequency
        = [&](const WordPair &pair) { return hasTwoWords(pair) ? lexicon.pairFrequency(pair[0], pair[1]) : 0; };
    const auto isUnheardOf = [&](const WordPair &pair) { return hasTwoWords(pair) && corpusFrequency(pair) == 0; };
    // A small repository lacks most pairs, so the corpus is asked instead.
    const auto isAbsent = [&](const WordPair &pair) {
        if (!hasTwoWords(pair))
            return false;
        const bool goesByCorpus = !vocabulary || vocabulary->isSmall();
        return goesByCorpus ? corpusFrequency(pair) == 0 : !vocabulary->hasPair(pair[0], pair[1]);
    };
    const auto frequencyOf = [&](const WordPair &wording) {
        return std::min(lexicon.find(wording[0]).sentenceFrequency, lexicon.find(wording[1]).sentenceFrequency);
    };

    // Each feature is scaled to about the range from -1 to 1.
    const auto measured = std::to_array<float>({
        tag.gain() / 4,
        tag.meantLogProbability / 4,
        tag.cost / 8,
        tag.prefilterOdds / 4,
        tag.suspiciousShare,
        float(tag.wordsBefore) / 3,
        float(tag.wordsAfter) / 3,
        1 / (1 + float(tag.tokensBefore)),
        1 / (1 + float(tag.tokensAfter)),
        std::log(float(1 + tag.tokensBefore + tag.tokensAfter)) / 3,
        float(tag.beginsWithCapital),
        float(tag.endsWithStop),
        float(tag.addsLetters),
        float(tag.before == 0),
        float(tag.after == 0),
        corpusFrequency(typedPairs[0]) / 8,
        corpusFrequency(typedPairs[1]) / 8,
        corpusFrequency(meantPairs[0]) / 8,
        corpusFrequency(meantPairs[1]) / 8,
        float(std::ranges::count_if(typedPairs, isUnheardOf)) / 2,
        float(std::ranges::count_if(meantPairs, isUnheardOf)) / 2,
        float(std::ranges::count_if(meantPairs, isAbsent)) / 2,
        frequencyOf(tag.typed) / 16,
        frequencyOf(tag.meant) / 16,
        vocabulary ? oddsOfOwnTerm(tag.typed[0], tag.meant[0], lexicon, *vocabulary) / 2 : 0,
    });
    static_assert(confusionCount + measured.size() == tagFeatureCount);
    // The first features are a one-hot encoding of the kind of confusion.
    TagFeatures features{};
    features.at(std::size_t(tag.confusion)) = 1;
    std::ranges::copy(measured, features.begin() + confusionCount);
    return features;
}

float oddsOf(const Tag &tag, const Lexicon &lexicon, const Vocabulary *vocabulary)
{
    constexpr float grammarBonus = 1.5F;
    const TagFeatures features = featuresOf(tag, lexicon, vocabulary);
    const Calibration &calibration = SentenceModel::installed().tables().weights.calibration;
    float odds = weightedSum(calibration.direct, features) + (tag.isRequiredByGrammar ? grammarBonus : 0);
    for (std::size_t unit = 0; unit < calibrationWidth; ++unit)
        odds += calibration.ofHidden[unit] * std::tanh(weightedSum(calibration.hidden[unit], features));
    return odds;
}

bool isOwnTerm(const Tag &tag, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    constexpr float clearLead = 3;
    return oddsOfOwnTerm(tag.typed[0], tag.meant[0], lexicon, vocabulary) > clearLead;
}

bool hasOdds(const Tag &tag, float leastOdds, const Lexicon &lexicon)
{
    // The calibration was not trained on tags with a smaller gain, so its answer for them means nothing.
    constexpr float leastGain = -6.5F;

    return tag.gain() >= leastGain && oddsOf(tag, lexicon, nullptr) >= leastOdds;
}

} // namespace stet
