// The build runs this program to make sentences.bin from the trained weights. sentencetables.h describes that file.
//   stet-sentence-tables WEIGHTS OUTPUT

#include "engine/prose/sentencetables.h"
#include "engine/prose/token.h"
#include "engine/text/files.h"

#include <cmath>
#include <filesystem>
#include <iostream>
#include <numeric>

using namespace stet;

namespace {

/// The root mean square of the tagger's inputs, as in networks.py.
constexpr float inputSize = 0.5F;

/// Fills in each word's confusion set, and the hash table that finds a word's id.
void addWords(const SentenceWeights &weights, SentenceTables &tables)
{
    std::vector<std::string> words;
    words.reserve(weights.words.size());
    for (const SentenceWeights::Spelling &word : weights.words)
        words.emplace_back(word.data());
    if (!std::ranges::equal(shapeNames, std::span(words).first(shapeNames.size())))
        throw std::runtime_error("the model was trained on other shapes than token.h has; regenerate it");

    const auto alternatives = alternativesAmong(words);
    for (std::size_t id = 0; id < words.size(); ++id) {
        tables.alternatives[id].count = alternatives[id].size();
        std::ranges::copy(alternatives[id], tables.alternatives[id].each.begin());
        const WordKey key = keyOf(words[id]);
        std::size_t slot = slotOf(key, tables.slots.size());
        while (tables.slots[slot] != 0)
            slot = (slot + 1) % tables.slots.size();
        tables.slots[slot] = SentenceTables::checkOf(key) << SentenceTables::idBits | std::uint32_t(id);
    }
}

float inputScaleOf(const std::array<std::int8_t, wordWidth> &vector)
{
    const int squares = std::inner_product(vector.begin(), vector.end(), vector.begin(), 0);
    return inputSize / std::sqrt(float(squares) / wordWidth);
}

/// Multiplies the word's vector by the prefilter's hidden layer for each position in the window, so that a scan only
/// has to add the five results.
void addPrefilterTerms(std::size_t word, const SentenceWeights &weights, SentenceTables &tables)
{
    const auto &layer = weights.prefilterLayer;
    const std::int8_t *vector = weights.prefilterVectors.weights[word].data();
    for (std::size_t place = 0; place < prefilterWindow; ++place) {
        for (std::size_t unit = 0; unit < prefilterWidth; ++unit) {
            const int sum = std::inner_product(vector, vector + prefilterWordWidth,
                                               &layer.weights[unit][place * prefilterWordWidth], 0);
            const float term = float(sum) * weights.prefilterVectors.scales[word] * layer.scales[unit]
                + layer.biases[unit] / prefilterWindow;
            tables.prefilterTerms[word][place][unit]
                = std::int8_t(std::clamp<long>(std::lround(term * SentenceTables::prefilterUnit), INT8_MIN, INT8_MAX));
        }
    }
}

} // namespace

int main(int argc, char **argv)
try {
    if (argc != 3)
        throw std::runtime_error("usage: WEIGHTS OUTPUT");
    const std::string bytes = readFile(std::filesystem::canonical(argv[1])).bytes;
    if (bytes.size() != sizeof(SentenceWeights))
        throw std::runtime_error("the model has other sizes than sentenceweights.h; regenerate it");
    const auto &weights = *reinterpret_cast<const SentenceWeights *>(bytes.data());
    const auto tables = std::make_unique<SentenceTables>();
    addWords(weights, *tables);
    tables->weights = weights;
    std::ranges::transform(weights.vectors.weights, tables->inputScales.begin(), inputScaleOf);
    for (std::size_t word = 0; word < modelWordCount; ++word)
        addPrefilterTerms(word, weights, *tables);
    replaceFile(std::filesystem::absolute(argv[2]), {reinterpret_cast<const char *>(tables.get()), sizeof *tables});
    return 0;
} catch (const std::exception &error) {
    std::cerr << "stet-sentence-tables: " << error.what() << '\n';
    return 1;
}
