#pragma once

#include "engine/prose/confusions.h"
#include "engine/prose/sentenceweights.h"

namespace stet {

/// The sentence model as a scan wants it: the whole of sentences.bin in the data folder. It is made and read by the
/// same build, so it has no versions.
struct SentenceTables {
    template<std::size_t Width>
    using Vector = std::array<std::int16_t, Width>;
    template<std::size_t Rows, std::size_t Width>
    using Matrix = std::array<WeightRow<Width, std::int16_t>, Rows>;

    struct Alternatives {
        std::size_t count = 0;
        std::array<Alternative, mostAlternatives> each;
    };

    /// What stands for 1 in a vector.
    static constexpr float unit = 256;
    /// A slot packs a check of the key above the word's index.
    static constexpr unsigned idBits = 14;
    static constexpr std::uint32_t checkOf(WordKey key) { return std::uint32_t(key >> (32 + idBits)); }

    /// What a word adds to the gate's layer from each place in its window.
    std::array<std::array<Vector<gateWidths[1]>, gateWindow>, modelWordCount> gateTerms;
    Matrix<2, gateWidths[1]> gateOutputs;
    std::array<Vector<modelWidths[0]>, modelWordCount> inputs;
    Matrix<modelWidths[1], 2 * modelReach * modelWidths[0]> first;
    Matrix<modelWidths[2], modelWidths[1]> second;
    Matrix<modelWidths[3], modelWidths[2]> third;
    Matrix<modelWordCount, modelWidths[3]> outputs;
    std::array<std::uint32_t, 1U << 16> slots;
    std::array<SentenceWeights::Spelling, modelWordCount> words;
    std::array<Alternatives, modelWordCount> alternatives;
};

} // namespace stet
