#include "network.h"

#include <cstring>
#include <numeric>

namespace stet {

namespace {

constexpr float embeddingRate = 0.12F;
constexpr float layerRate = 0.002F;

/// A matrix that may be read by rows or by columns.
struct Strided {
    const float *values;
    std::size_t rowStep, columnStep;
};

void multiply(Strided left, const float *right, float *out, std::size_t rows, std::size_t depth, std::size_t columns)
{
    constexpr std::size_t lanes = 16;
    constexpr std::size_t block = 16;
    using Lanes = float __attribute__((vector_size(lanes * sizeof(float))));
    for (std::size_t row = 0; row < rows; row += block) {
        for (std::size_t column = 0; column < columns; column += lanes) {
            Lanes sums[block] = {};
            for (std::size_t k = 0; k < depth; ++k) {
                Lanes factors;
                std::memcpy(&factors, right + k * columns + column, sizeof factors);
                const float *from = left.values + row * left.rowStep + k * left.columnStep;
#pragma GCC unroll 16
                for (std::size_t i = 0; i < block; ++i)
                    sums[i] += from[i * left.rowStep] * factors;
            }
#pragma GCC unroll 16
            for (std::size_t i = 0; i < block; ++i)
                std::memcpy(out + (row + i) * columns + column, &sums[i], sizeof(Lanes));
        }
    }
}

float dot(const float *a, const float *b, std::size_t size) { return std::inner_product(a, a + size, b, 0.0F); }

void fillAtRandom(std::span<float> values, float spread, Random &random)
{
    std::normal_distribution<float> normal(0, spread);
    std::ranges::generate(values, [&] { return normal(random); });
}

} // namespace

Embeddings::Embeddings(std::size_t width, std::vector<WordId> shapes, Random &random)
    : biases(shapes.size())
    , m_width(width)
    , m_shapes(std::move(shapes))
    , m_values(m_shapes.size() * width)
    , m_squares(m_shapes.size(), 0.02F)
    , m_biasSquares(m_shapes.size(), 1)
{
    fillAtRandom(m_values, 0.05F, random);
}

void Embeddings::copy(WordId word, float *out) const
{
    const float *own = &m_values[word * m_width];
    const float *shared = &m_values[m_shapes[word] * m_width];
    const float share = m_shapes[word] != 0 ? 1 : 0;
    for (std::size_t i = 0; i < m_width; ++i)
        out[i] = own[i] + share * shared[i];
}

void Embeddings::learn(WordId word, const float *gradient, float pace)
{
    const float square = dot(gradient, gradient, m_width) / float(m_width);
    const auto move = [&](WordId row) {
        m_squares[row] += square;
        const float step = pace * embeddingRate / std::sqrt(m_squares[row]);
        float *values = &m_values[row * m_width];
        for (std::size_t i = 0; i < m_width; ++i)
            values[i] -= step * gradient[i];
    };
    move(word);
    if (m_shapes[word] != 0)
        move(m_shapes[word]);
}

float Embeddings::score(WordId word, const float *hidden) const
{
    const float shared = m_shapes[word] != 0 ? dot(&m_values[m_shapes[word] * m_width], hidden, m_width) : 0;
    return biases[word] + dot(&m_values[word * m_width], hidden, m_width) + shared;
}

void Embeddings::learnScore(WordId word, const float *hidden, float slope, float *gradient, float pace)
{
    std::array<float, widest> values{};
    copy(word, values.data());
    for (std::size_t i = 0; i < m_width; ++i) {
        gradient[i] += slope * values[i];
        values[i] = slope * hidden[i];
    }
    learn(word, values.data(), pace);
    m_biasSquares[word] += slope * slope;
    biases[word] -= pace * embeddingRate * slope / std::sqrt(m_biasSquares[word]);
}

Layer::Layer(std::size_t inputs, std::size_t outputs, bool rectifies, Random &random)
    : m_inputs(inputs)
    , m_outputs(outputs)
    , m_rectifies(rectifies)
    , m_weights((inputs + 1) * outputs)
    , m_slopes(m_weights.size())
    , m_means(m_weights.size())
    , m_squares(m_weights.size())
    , m_transposed(inputs * outputs)
    , m_output(batchSize * outputs)
    , m_inputGradient(batchSize * inputs)
{
    fillAtRandom(std::span(m_weights).first(inputs * outputs), std::sqrt(2 / float(inputs)), random);
}

const std::vector<float> &Layer::forward(const std::vector<float> &input)
{
    multiply({input.data(), m_inputs, 1}, m_weights.data(), m_output.data(), batchSize, m_inputs, m_outputs);
    const float *biases = &m_weights[m_inputs * m_outputs];
    const float floor = m_rectifies ? 0 : std::numeric_limits<float>::lowest();
    for (std::size_t row = 0; row < m_output.size(); row += m_outputs) {
        for (std::size_t i = 0; i < m_outputs; ++i)
            m_output[row + i] = std::max(m_output[row + i] + biases[i], floor);
    }
    return m_output;
}

std::vector<float> &Layer::learn(const std::vector<float> &input, std::vector<float> &gradient, float pace)
{
    for (std::size_t i = 0; m_rectifies && i < gradient.size(); ++i)
        gradient[i] = m_output[i] > 0 ? gradient[i] : 0;
    multiply({gradient.data(), m_outputs, 1}, m_transposed.data(), m_inputGradient.data(), batchSize, m_outputs,
             m_inputs);
    multiply({input.data(), 1, m_inputs}, gradient.data(), m_slopes.data(), m_inputs, batchSize, m_outputs);
    float *biasSlopes = &m_slopes[m_inputs * m_outputs];
    std::fill_n(biasSlopes, m_outputs, 0);
    for (std::size_t row = 0; row < gradient.size(); row += m_outputs) {
        for (std::size_t i = 0; i < m_outputs; ++i)
            biasSlopes[i] += gradient[row + i];
    }

    constexpr float warmUpSteps = 500;
    constexpr float decay = 0.02F;
    const float rate = layerRate * pace * std::min(1.0F, ++m_steps / warmUpSteps);
    for (std::size_t i = 0; i < m_weights.size(); ++i) {
        m_means[i] += 0.1F * (m_slopes[i] - m_means[i]);
        m_squares[i] += 0.005F * (m_slopes[i] * m_slopes[i] - m_squares[i]);
        m_weights[i] -= rate * (m_means[i] / std::sqrt(m_squares[i] + 1e-8F) + decay * m_weights[i]);
    }
    for (std::size_t out = 0; out < m_outputs; ++out) {
        for (std::size_t in = 0; in < m_inputs; ++in)
            m_transposed[out * m_inputs + in] = m_weights[in * m_outputs + out];
    }
    return m_inputGradient;
}

const std::vector<float> &Network::forward(std::span<const WordId> words)
{
    embedded.resize(words.size() * inputs.width());
    for (std::size_t i = 0; i < words.size(); ++i)
        inputs.copy(words[i], &embedded[i * inputs.width()]);
    const std::vector<float> *values = &embedded;
    for (Layer &layer : layers)
        values = &layer.forward(*values);
    return *values;
}

void Network::learn(std::span<const WordId> words, std::vector<float> &gradient, float pace)
{
    std::vector<float> *slopes = &gradient;
    for (std::size_t i = layers.size(); i-- > 0;)
        slopes = &layers[i].learn(i > 0 ? layers[i - 1].output() : embedded, *slopes, pace);
    for (std::size_t i = 0; i < words.size(); ++i)
        inputs.learn(words[i], &(*slopes)[i * inputs.width()], pace);
}

} // namespace stet
