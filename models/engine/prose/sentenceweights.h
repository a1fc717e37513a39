#pragma once

#include <array>
#include <cstdint>

// The two networks that weigh sentences, as resources/vocabulary/sentences.weights holds them. The larger scores
// each word that could stand between some others. The gate guesses, far more cheaply, where it would object.
namespace stet {

/// An index into the model's words. The first are the shapes; zero is no word at all.
using WordId = std::uint16_t;

constexpr std::size_t modelWordCount = 10240;
/// How many tokens each network sees on either side.
constexpr std::size_t modelReach = 4;
constexpr std::size_t gateReach = 2;
constexpr std::size_t gateWindow = 2 * gateReach + 1;

/// The tokens before a place, and then those after it.
using Surroundings = std::array<WordId, 2 * modelReach>;

/// The lengths of the vectors, from a word's to the last layer's.
constexpr std::array<std::size_t, 4> modelWidths{40, 160, 96, 48};
constexpr std::array<std::size_t, 2> gateWidths{16, 32};

/// The gate's outputs.
enum class Doubt : std::uint8_t { Word, GapBefore };

template<std::size_t Width, typename Number = std::int8_t>
struct WeightRow {
    float scale = 0;
    float bias = 0;
    std::array<Number, Width> weights{};
};

struct SentenceWeights {
    template<std::size_t Rows, std::size_t Width>
    using Matrix = std::array<WeightRow<Width>, Rows>;
    /// Ends with a zero byte.
    using Spelling = std::array<char, 20>;

    /// Commonest first.
    std::array<Spelling, modelWordCount> words;
    Matrix<modelWordCount, modelWidths[0]> inputs;
    Matrix<modelWidths[1], 2 * modelReach * modelWidths[0]> first;
    Matrix<modelWidths[2], modelWidths[1]> second;
    Matrix<modelWidths[3], modelWidths[2]> third;
    Matrix<modelWordCount, modelWidths[3]> outputs;
    Matrix<modelWordCount, gateWidths[0]> gateInputs;
    Matrix<gateWidths[1], gateWindow * gateWidths[0]> gateLayer;
    Matrix<2, gateWidths[1]> gateOutputs;
};

} // namespace stet
