#pragma once

#include "engine/prose/confusions.h"

// The networks that weigh sentences, as resources/vocabulary/sentences.weights holds them. The tagger reads a whole
// sentence, and scores what could stand in each of its places. The gate guesses from five tokens, far more cheaply,
// where a slip may be. The calibration turns the tagger's scores into the odds that a slip is real.
namespace stet {

/// An index into the model's words. The first are the shapes; zero is no word at all.
using WordId = std::uint16_t;

constexpr std::size_t modelWordCount = 16384;
/// Set beside the index of a word that begins with a capital.
constexpr WordId capitalMark = 0x8000;

constexpr std::size_t wordWidth = 96;
constexpr std::size_t stateWidth = 128;
constexpr std::size_t jointWidth = 256;

constexpr std::size_t gateReach = 2;
constexpr std::size_t gateWindow = 2 * gateReach + 1;
constexpr std::size_t gateWordWidth = 24;
constexpr std::size_t gateWidth = 64;

constexpr std::size_t tagFeatureCount = confusionCount + 25;
constexpr std::size_t calibrationWidth = 16;

/// A row's weights are its bytes times its scale.
template<std::size_t Rows, std::size_t Width>
struct QuantizedLayer {
    std::array<float, Rows> scales;
    std::array<float, Rows> biases;
    std::array<std::array<std::int8_t, Width>, Rows> weights;
};

/// What reads a sentence from one of its ends. Both layers take a word's vector and then a state.
struct SideWeights {
    /// An LSTM's input, forget, cell and output gates, in this order.
    QuantizedLayer<4 * stateWidth, wordWidth + stateWidth> cell;
    QuantizedLayer<2 * jointWidth, wordWidth + stateWidth> view;
};

struct Calibration {
    /// Of the features, and then the bias.
    using Row = std::array<float, tagFeatureCount + 1>;

    /// By `Doubt`, the gate's log odds from which the tagger is asked.
    std::array<float, doubtCount> doubtsFrom;
    Row direct;
    std::array<Row, calibrationWidth> hidden;
    std::array<float, calibrationWidth> ofHidden;
};

struct SentenceWeights {
    /// Ends with a zero byte.
    using Spelling = std::array<char, 20>;

    /// Commonest first.
    std::array<Spelling, modelWordCount> words;
    /// A word is read and scored by the same vector.
    QuantizedLayer<modelWordCount, wordWidth> vectors;
    SideWeights left, right;
    QuantizedLayer<wordWidth, jointWidth> joint;
    QuantizedLayer<modelWordCount, gateWordWidth> gateVectors;
    QuantizedLayer<gateWidth, gateWindow * gateWordWidth> gateLayer;
    QuantizedLayer<doubtCount, gateWidth> gateOutputs;
    Calibration calibration;
};

} // namespace stet
