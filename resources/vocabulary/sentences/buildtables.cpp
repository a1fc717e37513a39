// Build step: turns the trained weights into the tables that a scan maps. stet-sentence-tables WEIGHTS OUTPUT

#include "engine/prose/sentencetables.h"
#include "engine/prose/token.h"
#include "engine/text/files.h"

#include <cmath>
#include <filesystem>
#include <iostream>

using namespace stet;

namespace {

std::int16_t inUnits(float value) { return std::int16_t(std::lround(value * SentenceTables::unit)); }

void widen(const auto &from, auto &to)
{
    for (std::size_t row = 0; row < from.size(); ++row) {
        to[row] = {from[row].scale / SentenceTables::unit, from[row].bias};
        std::ranges::copy(from[row].weights, to[row].weights.begin());
    }
}

void addWords(const SentenceWeights &weights, SentenceTables &tables)
{
    std::vector<std::string> words;
    words.reserve(weights.words.size());
    for (const SentenceWeights::Spelling &word : weights.words)
        words.emplace_back(word.data());
    if (!std::ranges::equal(shapeNames, std::span(words).first(shapeNames.size())))
        throw std::runtime_error("the model was trained on other shapes than token.h has; regenerate it");
    tables.words = weights.words;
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

void addVectors(std::size_t word, const SentenceWeights &weights, SentenceTables &tables)
{
    std::ranges::transform(weights.inputs[word].weights, tables.inputs[word].begin(),
                           [&](float weight) { return inUnits(weight * weights.inputs[word].scale); });
    const auto &input = weights.gateInputs[word];
    for (std::size_t place = 0; place < gateWindow; ++place) {
        for (std::size_t unit = 0; unit < gateWidths[1]; ++unit) {
            const auto &row = weights.gateLayer[unit];
            const std::int8_t *left = input.weights.data();
            const std::int8_t *right = &row.weights[place * gateWidths[0]];
            int sum = 0;
            for (std::size_t i = 0; i < gateWidths[0]; ++i)
                sum += left[i] * right[i];
            tables.gateTerms[word][place][unit]
                = inUnits(float(sum) * input.scale * row.scale + (place == 0 ? row.bias : 0));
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
    for (std::size_t word = 0; word < modelWordCount; ++word)
        addVectors(word, weights, *tables);
    widen(weights.first, tables->first);
    widen(weights.second, tables->second);
    widen(weights.third, tables->third);
    widen(weights.outputs, tables->outputs);
    widen(weights.gateOutputs, tables->gateOutputs);
    replaceFile(std::filesystem::absolute(argv[2]), {reinterpret_cast<const char *>(tables.get()), sizeof *tables});
    return 0;
} catch (const std::exception &error) {
    std::cerr << "stet-sentence-tables: " << error.what() << '\n';
    return 1;
}
