#pragma once

#include "engine/prose/sentenceweights.h"

namespace stet {

/// The layout of sentences.bin: the trained weights, and tables that are computed from them to make a scan quick. The
/// same build writes and reads the file, so it has no version.
struct SentenceTables {
    /// A confusion set, which is the first `count` elements of `each`.
    struct Alternatives {
        std::size_t count = 0;
        std::array<Alternative, mostAlternatives> each;
    };

    /// The value that stands for 1 in the prefilter's hidden layer.
    static constexpr float prefilterUnit = 16;
    /// A slot holds a word's id in these low bits, and some bits of its key above them as a check.
    static constexpr unsigned idBits = 14;
    static_assert(modelWordCount <= 1U << idBits);
    static constexpr std::uint32_t checkOf(WordKey key) { return std::uint32_t(key >> (32 + idBits)); }

    /// What each word adds to the prefilter's hidden layer from each position in the window.
    std::array<std::array<std::array<std::int8_t, prefilterWidth>, prefilterWindow>, modelWordCount> prefilterTerms;
    SentenceWeights weights;
    /// The factor that scales each word's vector to the same length, as the input of the LSTMs.
    std::array<float, modelWordCount> inputScales;
    /// A hash table from a word's key to its id, with linear probing. Zero marks an empty slot.
    std::array<std::uint32_t, 1U << 16> slots;
    std::array<Alternatives, modelWordCount> alternatives;
};

} // namespace stet
