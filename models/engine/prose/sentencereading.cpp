#include "engine/prose/sentencereading.h"

#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencereader.h"

#include <numbers>

namespace stet {

namespace {

/// What stands for 1 in a blank's expectation.
constexpr float expectationUnit = 512;

struct TaggerLayers {
    static TaggerLayers &ofThread()
    {
        thread_local TaggerLayers layers;
        return layers;
    }

    const SentenceTables &tables = SentenceModel::installed().tables();
    std::array<DenseLayer, 2> cells{DenseLayer(tables.weights.left.cell), DenseLayer(tables.weights.right.cell)};
    std::array<DenseLayer, 2> views{DenseLayer(tables.weights.left.view), DenseLayer(tables.weights.right.view)};
    DenseLayer joint{tables.weights.joint};
    SigmoidLayer ofGates{4 * stateWidth};
    SigmoidLayer ofCell{stateWidth};
};

WordId idOrShapeOf(std::string_view word)
{
    const WordId id = SentenceModel::installed().idOf(word);
    return id != 0 ? id : WordId(shapeOfWord(word));
}

} // namespace

SentenceReading::State SentenceReading::after(const State &state, WordId id, Side side)
{
    TaggerLayers &layers = TaggerLayers::ofThread();
    State next{.seen = state.seen};
    const std::int8_t *vector = layers.tables.weights.vectors.weights[wordOf(id)].data();
    const float scale = layers.tables.inputScales[wordOf(id)];
    float *seen = next.seen.data();
    for (std::size_t i = 0; i < wordWidth; ++i)
        seen[i] = float(vector[i]) * scale;
    seen[wordWidth - 1] = id >= capitalMark ? 1 : 0;

    // One pass of the sigmoid serves all four gates, since tanh(x) is 2 sigmoid(2x) - 1.
    Padded<float, 4 * stateWidth> gates{};
    layers.cells[side].apply(seen, gates.data());
    float *input = gates.data(), *forget = input + stateWidth, *fresh = forget + stateWidth, *output = fresh + stateWidth;
    for (std::size_t i = 0; i < stateWidth; ++i)
        fresh[i] *= 2;
    layers.ofGates.apply(gates.data());

    Padded<float, stateWidth> cell{};
    for (std::size_t i = 0; i < stateWidth; ++i)
        cell[i] = forget[i] * state.cell[i] + input[i] * (2 * fresh[i] - 1);
    std::copy_n(cell.begin(), stateWidth, next.cell.begin());
    for (std::size_t i = 0; i < stateWidth; ++i)
        cell[i] *= 2;
    layers.ofCell.apply(cell.data());
    for (std::size_t i = 0; i < stateWidth; ++i)
        seen[wordWidth + i] = output[i] * (2 * cell[i] - 1);
    return next;
}

const SentenceReading::View &SentenceReading::viewOf(State &state, Side side)
{
    if (!state.view) {
        state.view = std::make_unique_for_overwrite<View>();
        TaggerLayers::ofThread().views[side].apply(state.seen.data(), state.view->data());
    }
    return *state.view;
}

SentenceReading::State &SentenceReading::stateAfter(std::size_t count, Side side)
{
    std::deque<State> &states = m_states[side];
    if (states.empty()) {
        static const std::array atEdges{after({}, 0, Left), after({}, 0, Right)};
        states.emplace_back(atEdges[side].seen, atEdges[side].cell);
    }
    for (std::size_t read = states.size() - 1; read < count; ++read)
        states.push_back(after(states.back(), m_ids[side == Left ? read : m_ids.size() - 1 - read], side));
    return states[count];
}

Blank::Blank(SentenceReading &reading, Range tokens)
    : Blank(reading.stateAfter(tokens.begin, SentenceReading::Left),
            reading.stateAfter(reading.m_ids.size() - tokens.end, SentenceReading::Right))
{
}

Blank::Blank(State &left, State &right) : m_left(left), m_right(right)
{
    const float *one = SentenceReading::viewOf(left, SentenceReading::Left).data();
    const float *other = SentenceReading::viewOf(right, SentenceReading::Right).data();
    Padded<float, jointWidth> joint{};
    for (std::size_t i = 0; i < jointWidth; ++i) {
        const float gate = one[i] + other[i];
        joint[i] = (gate + std::abs(gate)) / 2 * (one[jointWidth + i] + other[jointWidth + i]);
    }
    std::array<float, wordWidth> expected;
    TaggerLayers::ofThread().joint.apply(joint.data(), expected.data());
    for (std::size_t i = 0; i < wordWidth; ++i)
        m_expected[i] = std::int16_t(std::clamp<float>(expected[i] * expectationUnit, INT16_MIN, INT16_MAX));
}

float Blank::fitOf(WordId word) const
{
    const auto &vectors = SentenceModel::installed().tables().weights.vectors;
    const std::int8_t *vector = vectors.weights[word].data();
    std::int32_t sum = 0;
    for (std::size_t i = 0; i < wordWidth; ++i)
        sum += std::int16_t(vector[i]) * m_expected[i];
    return float(sum) * vectors.scales[word] / expectationUnit + vectors.biases[word];
}

float Blank::fitOf(std::string_view words, const Lexicon &lexicon) const
{
    const std::size_t space = words.find(' ');
    const std::string_view first = words.substr(0, space);
    const WordId id = first.empty() ? WordId() : idOrShapeOf(first);
    const float fit = fitOf(id) + (id != 0 && isShape(id) ? shareOfShape(first, lexicon) : 0);
    if (space == npos)
        return fit;
    // The chance of the first word alone, times the odds of the second against nothing after it.
    State left = SentenceReading::after(m_left, id, SentenceReading::Left);
    const Blank next(left, m_right);
    return fit + next.fitOf(words.substr(space + 1), lexicon) - next.fitOf(0);
}

float shareOfShape(std::string_view word, const Lexicon &lexicon)
{
    constexpr float usesOfShape = 10.3F;
    constexpr float costOfLetter = 0.4F;
    const LexiconEntry &entry = lexicon.find(word);
    // The longer a word that nobody uses, the more there are like it.
    const float unheardOf = entry.projects == 0 && entry.level == 0 ? costOfLetter * float(word.size()) : 0;
    return entry.sentenceFrequency * std::numbers::ln2_v<float> - usesOfShape - unheardOf;
}

} // namespace stet
