#pragma once

#include "engine/prose/sentenceweights.h"

namespace stet {

/// The sentence model as a scan wants it: the whole of sentences.bin in the data folder. It is made and read by the
/// same build, so it has no versions.
struct SentenceTables {
    struct Alternatives {
        std::size_t count = 0;
        std::array<Alternative, mostAlternatives> each;
    };

    /// What stands for 1 in the gate's layer.
    static constexpr float gateUnit = 16;
    /// A slot packs a check of the key above the word's index.
    static constexpr unsigned idBits = 14;
    static_assert(modelWordCount <= 1U << idBits);
    static constexpr std::uint32_t checkOf(WordKey key) { return std::uint32_t(key >> (32 + idBits)); }

    /// What a word adds to the gate's layer from each place in its window.
    std::array<std::array<std::array<std::int8_t, gateWidth>, gateWindow>, modelWordCount> gateTerms;
    SentenceWeights weights;
    /// What turns the bytes of a word's vector into an input of the tagger, which are all equally long.
    std::array<float, modelWordCount> inputScales;
    std::array<std::uint32_t, 1U << 16> slots;
    std::array<Alternatives, modelWordCount> alternatives;
};

} // namespace stet
