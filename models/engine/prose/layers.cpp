#include "engine/prose/layers.h"

#include "engine/base/error.h"

#include <QCoreApplication>

#include <xnnpack.h>

namespace stet {

namespace {

static_assert(XNN_EXTRA_BYTES <= sizeof(Padded<std::int8_t, 0>));

void require(xnn_status status)
{
    if (status != xnn_status_success)
        throw Error(
            QCoreApplication::translate("SentenceModel", "The sentence model cannot run: XNNPACK gives status %1.")
                .arg(int(status)));
}

Operator makeOperator(const auto &create)
{
    static const xnn_status started = xnn_initialize(nullptr);
    require(started);
    xnn_operator_t handle = nullptr;
    require(create(&handle));
    return Operator(handle);
}

} // namespace

void OperatorDeleter::operator()(xnn_operator *handle) const { xnn_delete_operator(handle); }

DenseLayer::DenseLayer(std::size_t rows, std::size_t width, const float *scales, const float *biases,
                       const std::int8_t *weights)
    : m_quantize(makeOperator([](xnn_operator_t *handle) { return xnn_create_convert_nc_f32_qd8(0, handle); }))
    , m_multiply(makeOperator([&](xnn_operator_t *handle) {
        constexpr float unbounded = std::numeric_limits<float>::infinity();
        return xnn_create_fully_connected_nc_qd8_f32_qc8w(width, rows, width, rows, scales, weights, biases, -unbounded,
                                                          unbounded, 0, nullptr, nullptr, handle);
    }))
    , m_quantizedInput(width + XNN_EXTRA_BYTES)
    , m_quantization(1 + XNN_EXTRA_QUANTIZATION_PARAMS)
{
    require(xnn_reshape_convert_nc_f32_qd8(m_quantize.get(), 1, width, width, width, nullptr));
}

DenseLayer::~DenseLayer() = default;

void DenseLayer::apply(const float *input, float *output)
{
    require(xnn_setup_convert_nc_f32_qd8(m_quantize.get(), input, m_quantizedInput.data(), m_quantization.data()));
    require(xnn_run_operator(m_quantize.get(), nullptr));
    multiply(m_quantizedInput.data(), 1, output);
}

void DenseLayer::apply(const std::int8_t *inputs, std::size_t count, float unit, float *outputs)
{
    m_quantization.assign(count + XNN_EXTRA_QUANTIZATION_PARAMS, {.zero_point = 0, .scale = 1 / unit});
    multiply(inputs, count, outputs);
}

void DenseLayer::multiply(const std::int8_t *inputs, std::size_t count, float *outputs)
{
    if (m_batchSize != count) {
        m_batchSize = count;
        require(xnn_reshape_fully_connected_nc_qd8_f32_qc8w(m_multiply.get(), count, nullptr));
    }
    require(xnn_setup_fully_connected_nc_qd8_f32_qc8w(m_multiply.get(), inputs, outputs, m_quantization.data()));
    require(xnn_run_operator(m_multiply.get(), nullptr));
}

SigmoidLayer::SigmoidLayer(std::size_t width)
    : m_sigmoid(makeOperator([](xnn_operator_t *handle) {
        return xnn_create_unary_elementwise_nc(xnn_unary_sigmoid, xnn_datatype_fp32, xnn_datatype_fp32, nullptr,
                                               nullptr, nullptr, 0, handle);
    }))
{
    require(xnn_reshape_unary_elementwise_nc(m_sigmoid.get(), 1, width, width, width, nullptr));
}

void SigmoidLayer::apply(float *values)
{
    require(xnn_setup_unary_elementwise_nc(m_sigmoid.get(), values, values));
    require(xnn_run_operator(m_sigmoid.get(), nullptr));
}

} // namespace stet
