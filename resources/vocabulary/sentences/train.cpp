// Trains the sentence model, for regenerate.py: stet-train-sentences CORPUS OUTPUT

#include "corpus.h"
#include "engine/prose/confusions.h"
#include "engine/prose/token.h"
#include "engine/text/files.h"
#include "network.h"

#include <QCoreApplication>

#include <filesystem>
#include <iostream>

using namespace stet;

namespace {

/// Words from this rank on share their shape's vector.
constexpr std::size_t firstRareWord = 400;
constexpr std::size_t gateBatches = 40'000;

float sigmoid(float odds) { return 1 / (1 + std::exp(-std::clamp(odds, -30.0F, 30.0F))); }

/// `after` is the first token after the place, and `before` one past the last before it.
void addSurroundings(std::vector<WordId> &windows, const WordId *before, const WordId *after)
{
    windows.insert(windows.end(), before - modelReach, before);
    windows.insert(windows.end(), after, after + modelReach);
}

class Trainer {
public:
    explicit Trainer(const SentenceCorpus &corpus)
        : m_corpus(corpus)
        , m_alternatives(alternativesAmong(corpus.words))
        , m_rivals(modelWordCount)
    {
        for (std::size_t typed = 0; typed < modelWordCount; ++typed) {
            for (const Alternative &meant : m_alternatives[typed]) {
                if (!std::ranges::contains(m_rivals[typed], meant.word)) {
                    m_rivals[typed].push_back(meant.word);
                    m_rivals[meant.word].push_back(WordId(typed));
                }
            }
        }
        measureFrequencies();
    }

    /// Each word of the corpus is set against those that could be planted in its place, and each gap against the
    /// words that could be planted in it.
    void trainModel()
    {
        const std::vector<WordId> &tokens = m_corpus.tokens;
        std::vector<WordId> windows;
        std::vector<WordId> answers;
        for (std::size_t i = modelReach; i + modelReach < tokens.size(); ++i) {
            const auto offer = [&](WordId answer, const WordId *after) {
                if (chance() >= m_keptShare[answer])
                    return;
                addSurroundings(windows, &tokens[i], after);
                answers.push_back(answer);
                if (answers.size() < batchSize)
                    return;
                learnAnswers(windows, answers, 1 - float(i) / float(tokens.size()));
                windows.clear();
                answers.clear();
            };
            if (tokens[i] != 0)
                offer(tokens[i], &tokens[i + 1]);
            if (tokens[i] != 0 || tokens[i - 1] != 0)
                offer(0, &tokens[i]);
        }
    }

    /// On sentences with planted slips and without, to say where the model would object.
    void trainGate()
    {
        for (std::size_t batch = 0; batch < gateBatches; ++batch) {
            std::vector<WordId> windows;
            std::array<std::vector<WordId>, 2> surroundings;
            std::array<std::vector<WordId>, 2> typed{{{}, std::vector<WordId>(batchSize)}};
            for (std::size_t i = 0; i < batchSize; ++i) {
                const std::vector<WordId> passage = plantedPassage();
                const WordId *middle = &passage[modelReach];
                windows.insert(windows.end(), middle - gateReach, middle + gateReach + 1);
                addSurroundings(surroundings[0], middle, middle + 1);
                addSurroundings(surroundings[1], middle, middle);
                typed[0].push_back(*middle);
            }
            const float pace = 1 - float(batch) / gateBatches;
            const std::vector<float> &hidden = m_gate.forward(windows);
            std::vector<float> gradient(hidden.size());
            for (const WordId doubt : {WordId(Doubt::Word), WordId(Doubt::GapBefore)}) {
                const std::vector<float> &read = m_model.forward(surroundings[doubt]);
                for (std::size_t i = 0; i < batchSize; ++i) {
                    const float wanted = objection(typed[doubt][i], &read[i * modelWidths.back()]);
                    const std::size_t row = i * gateWidths.back();
                    const float slope = sigmoid(m_gate.outputs.score(doubt, &hidden[row])) - wanted;
                    m_gate.outputs.learnScore(doubt, &hidden[row], slope, &gradient[row], pace);
                }
            }
            m_gate.learn(windows, gradient, pace);
        }
    }

    void packInto(SentenceWeights &weights) const
    {
        for (std::size_t i = 0; i < modelWordCount; ++i)
            std::ranges::copy(m_corpus.words[i], weights.words[i].begin());
        m_model.inputs.packInto(weights.inputs);
        m_model.layers[0].packInto(weights.first);
        m_model.layers[1].packInto(weights.second);
        m_model.layers[2].packInto(weights.third);
        m_model.outputs.packInto(weights.outputs);
        m_gate.inputs.packInto(weights.gateInputs);
        m_gate.layers[0].packInto(weights.gateLayer);
        m_gate.outputs.packInto(weights.gateOutputs);
    }

private:
    /// The logarithms of how often a word is drawn, as an answer and as a rival, beyond its frequency.
    struct Sampling {
        float amongRivals = 0;
        float amongStrangers = 0;
    };

    float chance() { return float(m_random() >> 40) / float(1 << 24); }
    WordId anyOf(const std::vector<WordId> &words) { return words[m_random() % words.size()]; }
    float rivalShare(WordId word) const { return std::min(1.0F, 12 / float(m_rivals[word].size() + 1)); }

    std::vector<WordId> sharedShapes() const
    {
        std::vector<WordId> shapes = m_corpus.shapes;
        std::fill_n(shapes.begin(), firstRareWord, 0);
        return shapes;
    }

    /// The commonest answers are thinned out, since there is little more to learn from them.
    void measureFrequencies()
    {
        std::vector<double> counts(modelWordCount, 1);
        for (const WordId word : m_corpus.tokens)
            ++counts[word];
        const double total = counts[0] = double(m_corpus.tokens.size()) - counts[0];
        for (std::size_t word = 0; word < modelWordCount; ++word) {
            const double share = counts[word] / total;
            const bool isShape = word < shapeNames.size();
            m_keptShare.push_back(word == 0 ? 0.25F : float(std::min(1.0, std::sqrt((isShape ? 3e-4 : 8e-3) / share))));
            const auto draws = std::size_t(std::pow(counts[word] * m_keptShare[word], 0.7) / 4) + 1;
            m_strangers.insert(m_strangers.end(), draws, WordId(word));
            m_sampling.push_back(
                {std::log(m_keptShare[word] * rivalShare(WordId(word))), std::log(m_keptShare[word] / float(draws))});
            m_model.outputs.biases[word] = float(std::log(share));
        }
    }

    /// The difference of two words' scores becomes the log odds of one against the other.
    void learnAnswers(std::vector<WordId> &windows, const std::vector<WordId> &answers, float pace)
    {
        constexpr int strangers = 4;
        constexpr float negligible = 0.003F;
        // Every project has words of its own, which the model has to read past.
        constexpr unsigned hideOneIn = 24;
        for (WordId &word : windows)
            word = word >= firstRareWord && m_random() % hideOneIn == 0 ? m_corpus.shapes[word] : word;
        const std::vector<float> &hidden = m_model.forward(windows);
        std::vector<float> gradient(hidden.size());
        for (std::size_t i = 0; i < batchSize; ++i) {
            const std::size_t row = i * modelWidths.back();
            const WordId answer = answers[i];
            const float right = m_model.outputs.score(answer, &hidden[row]);
            float slopes = 0;
            const auto setAgainst = [&](WordId other, float Sampling::*offset) {
                const float slope = sigmoid(m_model.outputs.score(other, &hidden[row]) + m_sampling[other].*offset
                                            - right - m_sampling[answer].*offset);
                if (slope < negligible)
                    return;
                slopes += slope;
                m_model.outputs.learnScore(other, &hidden[row], slope, &gradient[row], pace);
            };
            for (const WordId rival : m_rivals[answer]) {
                if (chance() < rivalShare(answer))
                    setAgainst(rival, &Sampling::amongRivals);
            }
            for (int drawn = 0; drawn < strangers; ++drawn)
                setAgainst(anyOf(m_strangers), &Sampling::amongStrangers);
            m_model.outputs.learnScore(answer, &hidden[row], -slopes, &gradient[row], pace);
        }
        m_model.learn(windows, gradient, pace);
    }

    /// A token with all that the model sees around it. One time in three, it is a slip or follows one.
    std::vector<WordId> plantedPassage()
    {
        const std::vector<WordId> &tokens = m_corpus.tokens;
        std::size_t middle = 0;
        while (tokens[middle] == 0)
            middle = m_random() % tokens.size();
        std::vector<WordId> passage(&tokens[middle - modelReach], &tokens[middle + modelReach + 2]);
        const auto place = passage.begin() + modelReach;
        const float lot = chance();
        if (lot < 0.03F)
            passage.insert(place, anyOf(m_rivals[0]));
        else if (lot < 0.15F && std::ranges::contains(m_alternatives[0], *place, &Alternative::word))
            passage.erase(place);
        else if (lot < 0.4F && !m_rivals[*place].empty())
            *place = std::max(anyOf(m_rivals[*place]), WordId(Shape::Word));
        return passage;
    }

    float objection(WordId typed, const float *hidden) const
    {
        constexpr float margin = 1;
        float best = -100;
        for (const Alternative &meant : m_alternatives[typed])
            best = std::max(best, m_model.outputs.score(meant.word, hidden) - meant.cost);
        return sigmoid(2 * (best - m_model.outputs.score(typed, hidden) + margin));
    }

    const SentenceCorpus &m_corpus;
    std::vector<std::vector<Alternative>> m_alternatives;
    /// Its alternatives, and the words whose alternative it is.
    std::vector<std::vector<WordId>> m_rivals;
    /// Each word as often as it is to be drawn.
    std::vector<WordId> m_strangers;
    std::vector<float> m_keptShare;
    std::vector<Sampling> m_sampling;
    Random m_random{1};
    Network m_model{{modelWidths[0], sharedShapes(), m_random},
                    {{2 * modelReach * modelWidths[0], modelWidths[1], true, m_random},
                     {modelWidths[1], modelWidths[2], true, m_random},
                     {modelWidths[2], modelWidths[3], false, m_random}},
                    {modelWidths[3], sharedShapes(), m_random}};
    Network m_gate{{gateWidths[0], sharedShapes(), m_random},
                   {{gateWindow * gateWidths[0], gateWidths[1], true, m_random}},
                   {gateWidths[1], std::vector<WordId>(2), m_random}};
};

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    if (argc != 3)
        throw std::runtime_error("usage: CORPUS OUTPUT");
    const SentenceCorpus corpus(argv[1]);
    std::cout << corpus.tokens.size() - std::size_t(std::ranges::count(corpus.tokens, 0)) << " tokens" << '\n'
              << std::flush;
    Trainer trainer(corpus);
    trainer.trainModel();
    std::cout << "The model is trained; now its gate.\n" << std::flush;
    trainer.trainGate();
    const auto weights = std::make_unique<SentenceWeights>();
    trainer.packInto(*weights);
    replaceFile(std::filesystem::absolute(argv[2]), {reinterpret_cast<const char *>(weights.get()), sizeof *weights});
    return 0;
} catch (const std::exception &error) {
    std::cerr << "stet-train-sentences: " << error.what() << '\n';
    return 1;
}
