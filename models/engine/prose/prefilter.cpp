#include "engine/prose/prefilter.h"

#include "engine/prose/layers.h"
#include "engine/prose/sentencemodel.h"

namespace stet {

namespace {

using HiddenUnits = std::array<std::int8_t, prefilterWidth>;

// Computes the hidden layer for one window: the sum of each word's precomputed terms, clamped to the range from 0 to
// 127. Every token of every sentence comes here, so the loop is written to be vectorized. AVX2 halves its time.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::target_clones("avx2", "default"), gnu::flatten]]
#endif
HiddenUnits unitsOfWindow(const SentenceTables &tables, const WordId *window)
{
    static_assert(prefilterWindow == 5);
    const auto terms = [&](std::size_t place) { return tables.prefilterTerms[window[place]][place].data(); };
    const std::int8_t *a = terms(0), *b = terms(1), *c = terms(2), *d = terms(3), *e = terms(4);
    HiddenUnits units;
    std::int8_t *unit = units.data();
    for (std::size_t i = 0; i < prefilterWidth; ++i) {
        const auto sum = std::int16_t(a[i] + b[i] + c[i] + d[i] + e[i]);
        const std::int16_t positive = sum > 0 ? sum : std::int16_t();
        unit[i] = std::int8_t(positive < INT8_MAX ? positive : std::int16_t(INT8_MAX));
    }
    return units;
}

} // namespace

void runPrefilter(std::span<const WordId> ids, std::vector<PrefilterOdds> &odds)
{
    const SentenceTables &tables = SentenceModel::installed().tables();
    thread_local DenseLayer outputs(tables.weights.prefilterOutputs);
    thread_local std::vector<WordId> words;
    thread_local std::vector<HiddenUnits> units;

    // The sentence is padded on both sides, so that every token has a full window.
    words.assign(ids.size() + 2 * prefilterReach, 0);
    // Inside a sentence, a word with a capital is a name or part of a title.
    for (std::size_t i = 0; i < ids.size(); ++i)
        words[prefilterReach + i] = i > 0 && ids[i] >= capitalMark ? WordId(Shape::Capitalised) : wordOf(ids[i]);
    // XNNPACK reads past the end of its input, so there is one spare element.
    units.resize(ids.size() + 1);
    for (std::size_t i = 0; i < ids.size(); ++i)
        units[i] = unitsOfWindow(tables, &words[i]);
    odds.resize(ids.size());
    outputs.apply(units[0].data(), ids.size(), SentenceTables::prefilterUnit, odds[0].data());
}

} // namespace stet
