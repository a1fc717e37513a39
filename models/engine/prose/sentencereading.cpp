#include "engine/prose/sentencereading.h"

#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencereader.h"

#include <mutex>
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
    // Sentences begin and end alike, and one that holds a finding is read several times.
    State next{.seen = state.seen, .key = mixBits(state.key + 1, 0x9e3779b97f4a7c15 + 2 * id + side)};
    thread_local std::vector<State> recent(128);
    State &remembered = recent[next.key % recent.size()];
    if (remembered.key == next.key)
        return remembered;

    const std::int8_t *vector = layers.tables.weights.vectors.weights[wordOf(id)].data();
    const float scale = layers.tables.inputScales[wordOf(id)];
    float *seen = next.seen.data();
    for (std::size_t i = 0; i < wordWidth; ++i)
        seen[i] = float(vector[i]) * scale;
    seen[wordWidth - 1] = id >= capitalMark ? 1 : 0;

    // One pass of the sigmoid serves all four gates, since tanh(x) is 2 sigmoid(2x) - 1.
    Padded<float, 4 * stateWidth> gates{};
    layers.cells[side].apply(seen, gates.data());
    float *input = gates.data(), *forget = input + stateWidth, *fresh = forget + stateWidth,
          *output = fresh + stateWidth;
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
    return remembered = next;
}

SentenceReading::View SentenceReading::viewOf(const State &state, Side side)
{
    View view;
    TaggerLayers::ofThread().views[side].apply(state.seen.data(), view.data());
    return view;
}

SentenceReading::View SentenceReading::viewOfNeighbour(WordId id, Side side)
{
    const auto work = [=] {
        constexpr auto name = WordId(Shape::Name);
        return viewOf(after(id == 0 ? State() : after(after({}, 0, side), name, side), id, side), side);
    };
    // Nine neighbours in ten are among these.
    constexpr WordId commonWords = 1536;
    static std::array<std::array<std::once_flag, 2>, commonWords> isKnown;
    static std::array<std::array<View, 2>, commonWords> known;
    if (id >= commonWords)
        return work();
    std::call_once(isKnown[id][side], [&] { known[id][side] = work(); });
    return known[id][side];
}

const SentenceReading::Step &SentenceReading::stepAfter(std::size_t count, Side side)
{
    std::deque<Step> &steps = m_steps[side];
    if (steps.empty())
        steps.emplace_back(after({}, 0, side));
    for (std::size_t read = steps.size() - 1; read < count; ++read)
        steps.emplace_back(after(steps.back().state, m_ids[side == Left ? read : m_ids.size() - 1 - read], side));
    Step &step = steps[count];
    if (!step.view)
        step.view = std::make_unique<View>(viewOf(step.state, side));
    return step;
}

Blank::Blank(SentenceReading &reading, Range tokens)
{
    const SentenceReading::Step &left = reading.stepAfter(tokens.begin, SentenceReading::Left);
    m_left = &left.state;
    m_right = reading.stepAfter(reading.m_ids.size() - tokens.end, SentenceReading::Right).view.get();
    expectFrom(*left.view, *m_right);
}

Blank Blank::atGlance(std::span<const WordId> ids, Range tokens)
{
    const auto idAt = [ids](std::size_t i) { return i < ids.size() ? ids[i] : WordId(); };
    Blank blank;
    blank.expectFrom(SentenceReading::viewOfNeighbour(idAt(tokens.begin - 1), SentenceReading::Left),
                     SentenceReading::viewOfNeighbour(idAt(tokens.end), SentenceReading::Right));
    return blank;
}

void Blank::expectFrom(const View &left, const View &right)
{
    const float *one = left.data();
    const float *other = right.data();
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
    Blank next;
    next.expectFrom(
        SentenceReading::viewOf(SentenceReading::after(*m_left, id, SentenceReading::Left), SentenceReading::Left),
        *m_right);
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
