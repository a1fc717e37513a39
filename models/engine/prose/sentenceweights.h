#pragma once

#include "engine/prose/confusions.h"

// The layout of resources/vocabulary/sentences.weights, which the trainer writes. It holds three networks. The language
// model reads a whole sentence, and scores what could stand in each place. The prefilter guesses from five tokens, far
// more cheaply, where a mistake may be. The calibration turns their scores into the odds that a mistake is real.
namespace stet {

/// An index into the model's words. The first indexes are the shapes, and zero means no word.
using WordId = std::uint16_t;

constexpr std::size_t modelWordCount = 16384;
/// This bit is set in the id of a word that begins with a capital.
constexpr WordId capitalMark = 0x8000;

/// These are the widths of a word's vector, of an LSTM's state, and of the layer that joins both LSTMs.
constexpr std::size_t wordWidth = 96;
constexpr std::size_t stateWidth = 128;
constexpr std::size_t jointWidth = 256;

/// How many tokens the prefilter sees on each side of a token.
constexpr std::size_t prefilterReach = 2;
constexpr std::size_t prefilterWindow = 2 * prefilterReach + 1;
constexpr std::size_t prefilterWordWidth = 24;
constexpr std::size_t prefilterWidth = 64;

constexpr std::size_t tagFeatureCount = confusionCount + 25;
constexpr std::size_t calibrationWidth = 16;

/// A row's weights are its bytes times its scale.
template<std::size_t Rows, std::size_t Width>
struct QuantizedLayer {
    std::array<float, Rows> scales;
    std::array<float, Rows> biases;
    std::array<std::array<std::int8_t, Width>, Rows> weights;
};

/// The LSTM that reads a sentence from one of its ends. Both layers take a word's vector followed by a state.
struct SideWeights {
    /// An LSTM's input, forget, cell and output gates, in this order.
    QuantizedLayer<4 * stateWidth, wordWidth + stateWidth> cell;
    QuantizedLayer<2 * jointWidth, wordWidth + stateWidth> projection;
};

struct Calibration {
    /// A weight for each feature, and then the bias.
    using Row = std::array<float, tagFeatureCount + 1>;

    /// For each `ErrorClass`, the prefilter's log odds above which a place is flagged.
    std::array<float, errorClassCount> prefilterThresholds;
    /// The log odds are the sum of this linear term and the weighted outputs of the hidden units.
    Row direct;
    std::array<Row, calibrationWidth> hidden;
    std::array<float, calibrationWidth> ofHidden;
};

struct SentenceWeights {
    /// A word's letters, which end with a zero byte.
    using Spelling = std::array<char, 20>;

    /// The commonest word comes first.
    std::array<Spelling, modelWordCount> words;
    /// The word embeddings, which serve as both the input and the output layer.
    QuantizedLayer<modelWordCount, wordWidth> vectors;
    SideWeights left, right;
    QuantizedLayer<wordWidth, jointWidth> joint;
    QuantizedLayer<modelWordCount, prefilterWordWidth> prefilterVectors;
    QuantizedLayer<prefilterWidth, prefilterWindow * prefilterWordWidth> prefilterLayer;
    QuantizedLayer<errorClassCount, prefilterWidth> prefilterOutputs;
    Calibration calibration;
};

} // namespace stet
