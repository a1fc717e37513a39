#include "engine/prose/languagemodel.h"

#include "engine/prose/sentencemodel.h"

#include <mutex>
#include <numbers>

namespace stet {

namespace {

/// The value that stands for 1 in a blank's fixed-point prediction.
constexpr float predictionUnit = 512;

struct LanguageModelLayers {
    static LanguageModelLayers &ofThread()
    {
        thread_local LanguageModelLayers layers;
        return layers;
    }

    const SentenceTables &tables = SentenceModel::installed().tables();
    std::array<DenseLayer, 2> cells{DenseLayer(tables.weights.left.cell), DenseLayer(tables.weights.right.cell)};
    std::array<DenseLayer, 2> projections{DenseLayer(tables.weights.left.projection),
                                          DenseLayer(tables.weights.right.projection)};
    DenseLayer joint{tables.weights.joint};
    SigmoidLayer ofGates{4 * stateWidth};
    SigmoidLayer ofCell{stateWidth};
};

/// The logarithm of a word's share among all the words of its shape that the model lacks.
float shareOfShape(std::string_view word, const Lexicon &lexicon)
{
    constexpr float usesOfShape = 10.3F;
    constexpr float costOfLetter = 0.4F;
    const LexiconEntry &entry = lexicon.find(word);
    // A word that nobody uses shares its probability with all other strings of its length.
    const float unheardOf = entry.projects == 0 && entry.level == 0 ? costOfLetter * float(word.size()) : 0;
    return entry.sentenceFrequency * std::numbers::ln2_v<float> - usesOfShape - unheardOf;
}

} // namespace

SentenceContext::State SentenceContext::after(const State &state, WordId id, Side side)
{
    LanguageModelLayers &layers = LanguageModelLayers::ofThread();
    // Recent states are cached, since many sentences begin or end alike, and one with a finding is read several times.
    State next{.wordAndOutput = state.wordAndOutput, .key = mixBits(state.key + 1, 0x9e3779b97f4a7c15 + 2 * id + side)};
    thread_local std::vector<State> recent(128);
    State &remembered = recent[next.key % recent.size()];
    if (remembered.key == next.key)
        return remembered;

    const std::int8_t *vector = layers.tables.weights.vectors.weights[wordOf(id)].data();
    const float scale = layers.tables.inputScales[wordOf(id)];
    float *wordAndOutput = next.wordAndOutput.data();
    for (std::size_t i = 0; i < wordWidth; ++i)
        wordAndOutput[i] = float(vector[i]) * scale;
    // The last element of the word's vector is replaced by a flag for its capital.
    wordAndOutput[wordWidth - 1] = id >= capitalMark ? 1 : 0;

    // One pass of the sigmoid serves all four gates, since tanh(x) is 2 sigmoid(2x) - 1.
    Padded<float, 4 * stateWidth> gates{};
    layers.cells[side].apply(wordAndOutput, gates.data());
    float *input = gates.data();
    float *forget = input + stateWidth;
    float *candidate = forget + stateWidth;
    float *output = candidate + stateWidth;
    for (std::size_t i = 0; i < stateWidth; ++i)
        candidate[i] *= 2;
    layers.ofGates.apply(gates.data());

    Padded<float, stateWidth> cell{};
    for (std::size_t i = 0; i < stateWidth; ++i)
        cell[i] = forget[i] * state.cell[i] + input[i] * (2 * candidate[i] - 1);
    std::copy_n(cell.begin(), stateWidth, next.cell.begin());
    for (std::size_t i = 0; i < stateWidth; ++i)
        cell[i] *= 2;
    layers.ofCell.apply(cell.data());
    for (std::size_t i = 0; i < stateWidth; ++i)
        wordAndOutput[wordWidth + i] = output[i] * (2 * cell[i] - 1);
    remembered = next;
    return next;
}

SentenceContext::Projection SentenceContext::projectionOf(const State &state, Side side)
{
    Projection projection;
    LanguageModelLayers::ofThread().projections[side].apply(state.wordAndOutput.data(), projection.data());
    return projection;
}

SentenceContext::Projection SentenceContext::projectionOfNeighbour(WordId id, Side side)
{
    const auto compute = [=] {
        State state;
        if (id != 0) {
            state = after(state, WordId(Shape::Edge), side);
            state = after(state, WordId(Shape::Name), side);
        }
        return projectionOf(after(state, id, side), side);
    };
    // Nine neighbours in ten are among the commonest words, whose projections all threads share.
    constexpr WordId commonWords = 1536;
    static std::array<std::array<std::once_flag, 2>, commonWords> isKnown;
    static std::array<std::array<Projection, 2>, commonWords> known;
    if (id >= commonWords)
        return compute();
    std::call_once(isKnown[id][side], [&] { known[id][side] = compute(); });
    return known[id][side];
}

const SentenceContext::Step &SentenceContext::stepAfter(std::size_t count, Side side)
{
    std::deque<Step> &steps = m_steps[side];
    if (steps.empty())
        steps.emplace_back(after({}, 0, side));
    for (std::size_t read = steps.size() - 1; read < count; ++read)
        steps.emplace_back(after(steps.back().state, m_ids[side == Left ? read : m_ids.size() - 1 - read], side));
    Step &step = steps[count];
    if (!step.projection)
        step.projection = std::make_unique<Projection>(projectionOf(step.state, side));
    return step;
}

Blank::Blank(SentenceContext &context, Range tokens)
{
    const SentenceContext::Step &left = context.stepAfter(tokens.begin, SentenceContext::Left);
    m_left = &left.state;
    m_right = context.stepAfter(context.m_ids.size() - tokens.end, SentenceContext::Right).projection.get();
    predictFrom(*left.projection, *m_right);
}

Blank Blank::estimatedFromNeighbours(std::span<const WordId> ids, Range tokens)
{
    const auto idAt = [ids](std::size_t i) { return i < ids.size() ? ids[i] : WordId(); };
    Blank blank;
    blank.predictFrom(SentenceContext::projectionOfNeighbour(idAt(tokens.begin - 1), SentenceContext::Left),
                      SentenceContext::projectionOfNeighbour(idAt(tokens.end), SentenceContext::Right));
    return blank;
}

void Blank::predictFrom(const Projection &left, const Projection &right)
{
    const float *one = left.data();
    const float *other = right.data();
    // This is a gated linear unit: the first half of the sum, with negative values set to zero, scales the second half.
    Padded<float, jointWidth> joint{};
    for (std::size_t i = 0; i < jointWidth; ++i) {
        const float gate = one[i] + other[i];
        joint[i] = (gate + std::abs(gate)) / 2 * (one[jointWidth + i] + other[jointWidth + i]);
    }
    std::array<float, wordWidth> prediction;
    LanguageModelLayers::ofThread().joint.apply(joint.data(), prediction.data());
    for (std::size_t i = 0; i < wordWidth; ++i)
        m_prediction[i] = std::int16_t(std::clamp<float>(prediction[i] * predictionUnit, INT16_MIN, INT16_MAX));
}

float Blank::logProbabilityOf(WordId word) const
{
    const auto &vectors = SentenceModel::installed().tables().weights.vectors;
    const std::int8_t *vector = vectors.weights[word].data();
    std::int32_t sum = 0;
    for (std::size_t i = 0; i < wordWidth; ++i)
        sum += std::int16_t(vector[i]) * m_prediction[i];
    return float(sum) * vectors.scales[word] / predictionUnit + vectors.biases[word];
}

float Blank::logProbabilityOf(std::string_view words, const Lexicon &lexicon) const
{
    const std::size_t space = words.find(' ');
    const std::string_view first = words.substr(0, space);
    const WordId id = first.empty() ? WordId() : SentenceModel::installed().idOrShapeOf(keyOf(first), first);
    const float logProbability = logProbabilityOf(id) + (id != 0 && isShape(id) ? shareOfShape(first, lexicon) : 0);
    if (space == npos)
        return logProbability;
    // The probability of two words is that of the first alone, times the odds of the second against no word after it.
    Blank next;
    next.predictFrom(SentenceContext::projectionOf(SentenceContext::after(*m_left, id, SentenceContext::Left),
                                                   SentenceContext::Left),
                     *m_right);
    return logProbability + next.logProbabilityOf(words.substr(space + 1), lexicon) - next.logProbabilityOf(0);
}

} // namespace stet
