#include "engine/prose/sentencemodel.h"

#include "engine/prose/sentencereader.h"
#include "engine/spelling/lexicon.h"

namespace stet {

namespace {

/// In whole numbers, so that every processor gives the same findings.
template<std::size_t Width>
float weighted(const WeightRow<Width, std::int16_t> &row, const SentenceTables::Vector<Width> &values)
{
    const std::int16_t *left = row.weights.data();
    const std::int16_t *right = values.data();
    std::int32_t sum = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Width; ++i)
        sum += left[i] * right[i];
    return float(sum) * row.scale + row.bias;
}

template<std::size_t Rows, std::size_t Width>
SentenceTables::Vector<Rows> throughLayer(const SentenceTables::Matrix<Rows, Width> &layer,
                                          const SentenceTables::Vector<Width> &values, float floor)
{
    SentenceTables::Vector<Rows> result;
    for (std::size_t i = 0; i < Rows; ++i)
        result[i]
            = std::int16_t(std::clamp<float>(weighted(layer[i], values) * SentenceTables::unit, floor, INT16_MAX));
    return result;
}

// Most of a first scan's time in the model is spent here, and wider registers halve it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::target_clones("avx2", "default"), gnu::flatten]]
#endif
SentenceModel::Expectation throughAllLayers(const SentenceTables &tables, const Surroundings &around)
{
    SentenceTables::Vector<2 * modelReach * modelWidths[0]> input;
    for (std::size_t i = 0; i < around.size(); ++i)
        std::ranges::copy(tables.inputs[around[i]], &input[i * modelWidths[0]]);
    return throughLayer(tables.third, throughLayer(tables.second, throughLayer(tables.first, input, 0), 0), INT16_MIN);
}

} // namespace

SentenceModel::SentenceModel() : m_file(dataFolder() + "/sentences.bin")
{
    if (m_file.open(QIODevice::ReadOnly) && m_file.size() == sizeof(SentenceTables))
        m_tables = reinterpret_cast<const SentenceTables *>(m_file.map(0, m_file.size()));
    if (!m_tables)
        throw damagedData(m_file.fileName());
}

const SentenceModel &SentenceModel::installed()
{
    static const SentenceModel model;
    return model;
}

void SentenceModel::encode(Sentence sentence, std::string_view text, std::vector<WordId> &ids) const
{
    ids.assign(sentence.size() + 2 * modelReach, 0);
    WordId *next = &ids[modelReach];
    for (const Token &token : sentence) {
        const WordId id = token.key != 0 ? idOf(token.key) : 0;
        *next++ = id != 0 ? id : WordId(shapeOf(token, text));
    }
}

std::array<float, 2> SentenceModel::doubtsAt(const WordId *word) const
{
    static_assert(gateWindow == 5);
    const auto terms = [&](std::size_t place) { return m_tables->gateTerms[(word - gateReach)[place]][place].data(); };
    const std::int16_t *a = terms(0), *b = terms(1), *c = terms(2), *d = terms(3), *e = terms(4);
    SentenceTables::Vector<gateWidths[1]> layer;
    std::int16_t *units = layer.data();
    for (std::size_t i = 0; i < gateWidths[1]; ++i) {
        const auto sum = std::int16_t(a[i] + b[i] + c[i] + d[i] + e[i]);
        units[i] = sum > 0 ? sum : std::int16_t();
    }
    return {weighted(m_tables->gateOutputs[0], layer), weighted(m_tables->gateOutputs[1], layer)};
}

SentenceModel::Expectation SentenceModel::expect(const Surroundings &around) const
{
    return throughAllLayers(*m_tables, around);
}

float SentenceModel::score(const Expectation &expected, WordId word) const
{
    return weighted(m_tables->outputs[word], expected);
}

float SentenceModel::score(const Surroundings &around, const Expectation &expected, WordId first, WordId second) const
{
    // The odds of the first word alone, times those of the second against nothing after it.
    Surroundings after = around;
    std::shift_left(after.begin(), after.begin() + modelReach, 1);
    after[modelReach - 1] = first;
    const Expectation next = expect(after);
    return score(expected, first) + score(next, second) - score(next, 0);
}

Surroundings surroundingsOf(const WordId *first, std::size_t count)
{
    Surroundings around;
    std::copy_n(first + count, modelReach, std::copy_n(first - modelReach, modelReach, around.begin()));
    return around;
}

} // namespace stet
