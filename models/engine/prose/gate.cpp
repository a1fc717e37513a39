#include "engine/prose/gate.h"

#include "engine/prose/layers.h"
#include "engine/prose/sentencemodel.h"

namespace stet {

namespace {

using GateUnits = std::array<std::int8_t, gateWidth>;

// Every token of every sentence comes here, and wider registers halve the time.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::target_clones("avx2", "default"), gnu::flatten]]
#endif
GateUnits unitsOfWindow(const SentenceTables &tables, const WordId *window)
{
    static_assert(gateWindow == 5);
    const auto terms = [&](std::size_t place) { return tables.gateTerms[window[place]][place].data(); };
    const std::int8_t *a = terms(0), *b = terms(1), *c = terms(2), *d = terms(3), *e = terms(4);
    GateUnits units;
    std::int8_t *unit = units.data();
    for (std::size_t i = 0; i < gateWidth; ++i) {
        const auto sum = std::int16_t(a[i] + b[i] + c[i] + d[i] + e[i]);
        const std::int16_t positive = sum > 0 ? sum : std::int16_t();
        unit[i] = std::int8_t(positive < INT8_MAX ? positive : std::int16_t(INT8_MAX));
    }
    return units;
}

} // namespace

void doubtsIn(std::span<const WordId> ids, std::vector<Doubts> &doubts)
{
    const SentenceTables &tables = SentenceModel::installed().tables();
    thread_local DenseLayer outputs(tables.weights.gateOutputs);
    thread_local std::vector<WordId> words;
    thread_local std::vector<GateUnits> units;

    words.assign(ids.size() + 2 * gateReach, 0);
    // Inside a sentence, a word with a capital is a name or part of a title.
    for (std::size_t i = 0; i < ids.size(); ++i)
        words[gateReach + i] = i > 0 && ids[i] >= capitalMark ? WordId(Shape::Capitalised) : wordOf(ids[i]);
    // One more, as padding.
    units.resize(ids.size() + 1);
    for (std::size_t i = 0; i < ids.size(); ++i)
        units[i] = unitsOfWindow(tables, &words[i]);
    doubts.resize(ids.size());
    outputs.apply(units[0].data(), ids.size(), SentenceTables::gateUnit, doubts[0].data());
}

} // namespace stet
