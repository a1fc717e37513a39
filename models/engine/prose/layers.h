#pragma once

#include "engine/prose/sentenceweights.h"

#include <memory>

struct xnn_operator;
struct xnn_quantization_params;

// Wrappers for the XNNPACK operators that run the layers of the sentence model. Each object belongs to one thread.
namespace stet {

/// An array with spare room at its end, since XNNPACK reads a little past the end of its input.
template<typename Number, std::size_t Size>
using Padded = std::array<Number, Size + 16 / sizeof(Number)>;

struct OperatorDeleter {
    void operator()(xnn_operator *handle) const;
};
using Operator = std::unique_ptr<xnn_operator, OperatorDeleter>;

/// A fully connected layer, which multiplies in 8 bits.
class DenseLayer {
public:
    template<std::size_t Rows, std::size_t Width>
    explicit DenseLayer(const QuantizedLayer<Rows, Width> &layer)
        : DenseLayer(Rows, Width, layer.scales.data(), layer.biases.data(), layer.weights[0].data())
    {
    }
    ~DenseLayer();

    /// Applies the layer to one vector.
    void apply(const float *input, float *output);
    /// Applies the layer to `count` vectors that are already quantized, so that the value `unit` stands for 1.
    void apply(const std::int8_t *inputs, std::size_t count, float unit, float *outputs);

private:
    DenseLayer(std::size_t rows, std::size_t width, const float *scales, const float *biases,
               const std::int8_t *weights);

    void multiply(const std::int8_t *inputs, std::size_t count, float *outputs);

    Operator m_quantize, m_multiply;
    /// The number of vectors that `m_multiply` was last shaped for.
    std::size_t m_batchSize = 0;
    std::vector<std::int8_t> m_quantizedInput;
    std::vector<xnn_quantization_params> m_quantization;
};

/// Replaces each number of a vector by its logistic function.
class SigmoidLayer {
public:
    explicit SigmoidLayer(std::size_t width);

    void apply(float *values);

private:
    Operator m_sigmoid;
};

} // namespace stet
