#pragma once

#include "engine/prose/sentenceweights.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <span>
#include <vector>

// Just enough of a neural network to train the sentence model on one core.
namespace stet {

using Random = std::mt19937_64;
constexpr std::size_t batchSize = 256;

template<std::size_t Width>
void pack(std::span<const float> values, float bias, WeightRow<Width> &row)
{
    const float largest = std::abs(std::ranges::max(values, {}, [](float value) { return std::abs(value); }));
    row = {std::max(largest, 1e-6F) / INT8_MAX, bias};
    for (std::size_t i = 0; i < Width; ++i)
        row.weights[i] = std::int8_t(std::lround(values[i] / row.scale));
}

/// A vector and a bias for each word, learned by Adagrad. A rare word adds its shape's vector to its own.
class Embeddings {
public:
    static constexpr std::size_t widest = 64;

    Embeddings(std::size_t width, std::vector<WordId> shapes, Random &random);

    std::size_t width() const { return m_width; }
    void copy(WordId word, float *out) const;
    void learn(WordId word, const float *gradient, float pace);

    float score(WordId word, const float *hidden) const;
    /// Learns from the loss's slope at this score, and adds to its gradient at `hidden`.
    void learnScore(WordId word, const float *hidden, float slope, float *gradient, float pace);

    void packInto(auto &rows) const
    {
        std::vector<float> values(m_width);
        for (std::size_t word = 0; word < rows.size(); ++word) {
            copy(WordId(word), values.data());
            pack(values, biases[word], rows[word]);
        }
    }

    std::vector<float> biases;

private:
    std::size_t m_width;
    /// Zero for a word that stands alone.
    std::vector<WordId> m_shapes;
    std::vector<float> m_values, m_squares, m_biasSquares;
};

/// A dense layer for one batch at a time, learned by Adam. Both widths are multiples of 16.
class Layer {
public:
    Layer(std::size_t inputs, std::size_t outputs, bool rectifies, Random &random);

    const std::vector<float> &forward(const std::vector<float> &input);
    /// Returns the gradient at the input.
    std::vector<float> &learn(const std::vector<float> &input, std::vector<float> &gradient, float pace);
    const std::vector<float> &output() const { return m_output; }

    void packInto(auto &rows) const
    {
        for (std::size_t row = 0; row < rows.size(); ++row)
            pack(std::span(m_transposed).subspan(row * m_inputs, m_inputs), m_weights[m_inputs * m_outputs + row],
                 rows[row]);
    }

private:
    std::size_t m_inputs, m_outputs;
    bool m_rectifies;
    /// A row for each input, and then the biases.
    std::vector<float> m_weights, m_slopes, m_means, m_squares;
    std::vector<float> m_transposed, m_output, m_inputGradient;
    float m_steps = 0;
};

struct Network {
    /// `words` holds a window for each example of a batch. Returns the last layer's rows.
    const std::vector<float> &forward(std::span<const WordId> words);
    void learn(std::span<const WordId> words, std::vector<float> &gradient, float pace);

    Embeddings inputs;
    std::vector<Layer> layers;
    Embeddings outputs;
    std::vector<float> embedded;
};

} // namespace stet
