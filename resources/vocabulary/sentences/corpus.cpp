// Reads projects as a scan would, and writes the sentence model's training data for train.py.
//   stet-sentence-corpus OUTPUT_FOLDER PROJECT...
//
// words.tsv gets a line for each of the model's words, with its text, its shape and its confusion set. Each member of
// the set has its index, its `ErrorClass` and its edit cost. tokens.bin gets each distinct sentence, followed by a
// zero.

#include "../sources.h"
#include "engine/prose/confusions.h"
#include "engine/prose/sentencetokenizer.h"
#include "engine/prose/sentenceweights.h"
#include "engine/prose/shapes.h"
#include "engine/spelling/lexicon.h"
#include "engine/text/files.h"

#include <QCoreApplication>

#include <cmath>
#include <fstream>
#include <iostream>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

using namespace stet;

namespace {

constexpr std::size_t mostTokensOfProject = 1'000'000;
constexpr std::size_t mostTokensOfFile = 40'000;
constexpr int fewestProjects = 5;

struct CorpusWord {
    std::string text;
    bool isKnown = false;
    int projects = 0;
    float usesInProject = 0;
    /// Its number of uses, damped in each project so that no single project decides which words the model has.
    float weight = 0;
};

/// Gathers the distinct English sentences of the projects, and counts their words.
class SentenceCollector {
public:
    SentenceCollector()
    {
        for (const std::string_view name : shapeNames)
            words.push_back({std::string(name)});
    }

    void addProject(const std::string &folder)
    {
        std::vector<std::string> paths = filesBelow(folder);
        // Sorting by hash shuffles the files, so that a large project is sampled evenly.
        std::ranges::sort(paths, {}, [](const std::string &path) { return keyOf(path); });
        const std::size_t projectEnd = tokens.size() + mostTokensOfProject;
        for (std::size_t i = 0; i < paths.size() && tokens.size() < projectEnd; ++i) {
            const std::size_t fileEnd = tokens.size() + mostTokensOfFile;
            visitSource(folder, paths[i], [&](const SourceText &source) {
                forEachSentence(source, [&](Sentence sentence) {
                    if (tokens.size() < fileEnd && isRunningText(sentence))
                        add(sentence, source.text);
                });
            });
        }
        for (CorpusWord &word : words) {
            if (word.usesInProject > 0)
                ++word.projects;
            word.weight += std::pow(word.usesInProject, 0.6F);
            word.usesInProject = 0;
        }
    }

    struct CorpusToken {
        std::uint32_t word;
        Shape shape;
    };
    std::vector<CorpusWord> words;
    std::vector<CorpusToken> tokens;
    std::vector<Range> sentences;

private:
    bool isKnown(std::string_view text) const
    {
        const bool isSingleLetter = text.size() == 1 && !isOneOf(text[0], "ai");
        const auto isUnknown = [this](std::string_view part) {
            return !m_lexicon.find(part).isKnown() && !m_lexicon.find(part).has(LexiconEntry::HalfContraction);
        };
        if (isSingleLetter || m_lexicon.find(text).isListed())
            return false;
        if (text.contains('\''))
            return !isUnknown(text.substr(0, text.find('\'')));
        return !anyPart(text, '-', [this](std::string_view part) { return !m_lexicon.find(part).isKnown(); });
    }

    std::uint32_t indexOf(const Token &token, std::string_view text)
    {
        if (token.key == 0)
            return std::uint32_t(token.shape);
        const auto [place, isNew] = m_indexes.try_emplace(token.key, std::uint32_t(words.size()));
        if (isNew)
            words.push_back({lowered(token.range().in(text)), isKnown(lowered(token.range().in(text)))});
        return place->second;
    }

    void add(Sentence sentence, std::string_view text)
    {
        WordKey digest = 0;
        std::size_t unknownWords = 0;
        for (const Token &token : sentence) {
            digest = keyOfPair(digest, token.key);
            if (token.key == 0)
                continue;
            const std::uint32_t index = indexOf(token, text);
            if (!words[index].isKnown)
                ++unknownWords;
        }
        const bool isOtherLanguage = unknownWords * 4 > sentence.size();
        if (isOtherLanguage || !m_seen.insert(digest).second)
            return;
        sentences.push_back({tokens.size(), tokens.size() + sentence.size()});
        for (const Token &token : sentence) {
            const Shape shape = token.key == 0 ? token.shape : shapeOfWord(token.range().in(text));
            tokens.push_back({indexOf(token, text), shape});
            ++words[tokens.back().word].usesInProject;
        }
    }

    Lexicon m_lexicon;
    std::unordered_map<WordKey, std::uint32_t> m_indexes;
    std::unordered_set<WordKey> m_seen;
};

/// The indexes of the model's words among the collector's: the shapes, and then the commonest words.
std::vector<std::uint32_t> chooseWords(const std::vector<CorpusWord> &words)
{
    std::vector<std::uint32_t> chosen;
    for (std::uint32_t i = 0; i < words.size(); ++i) {
        const CorpusWord &word = words[i];
        const bool fits = word.text.size() < std::tuple_size_v<SentenceWeights::Spelling>;
        if (i < shapeNames.size() || (word.isKnown && word.projects >= fewestProjects && fits))
            chosen.push_back(i);
    }
    if (chosen.size() < modelWordCount)
        throw std::runtime_error("the corpus has too few words");
    std::ranges::stable_sort(chosen | std::views::drop(shapeNames.size()), std::greater(),
                             [&](std::uint32_t i) { return words[i].weight; });
    chosen.resize(modelWordCount);
    return chosen;
}

void writeWords(const std::vector<std::string> &words, const std::string &path)
{
    std::ofstream out(path);
    const auto alternatives = alternativesAmong(words);
    for (std::size_t id = 0; id < words.size(); ++id) {
        out << words[id] << '\t' << (id < shapeNames.size() ? id : std::size_t(shapeOfWord(words[id])));
        for (const Alternative &meant : alternatives[id])
            out << '\t' << meant.word << ' ' << int(errorClassOf(meant.confusion)) << ' ' << meant.cost;
        out << '\n';
    }
}

void writeCorpus(const SentenceCollector &collector, const std::string &folder)
{
    std::vector<std::string> words;
    std::vector<WordId> ids(collector.words.size());
    for (const std::uint32_t i : chooseWords(collector.words)) {
        ids[i] = WordId(words.size());
        words.push_back(collector.words[i].text);
    }
    writeWords(words, folder + "/words.tsv");

    std::vector<WordId> tokens;
    for (const Range sentence : collector.sentences) {
        for (const auto &[word, shape] : std::span(collector.tokens).subspan(sentence.begin, sentence.size())) {
            const WordId capital = shape == Shape::Capitalised ? capitalMark : WordId();
            tokens.push_back((ids[word] != 0 ? ids[word] : WordId(shape)) | capital);
        }
        tokens.push_back(0);
    }
    replaceFile(folder + "/tokens.bin",
                {reinterpret_cast<const char *>(tokens.data()), tokens.size() * sizeof(WordId)});
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    if (argc < 3)
        throw std::runtime_error("usage: OUTPUT_FOLDER PROJECT...");
    SentenceCollector collector;
    for (const char *project : std::span(argv, std::size_t(argc)).subspan(2))
        collector.addProject(project);
    writeCorpus(collector, std::filesystem::absolute(argv[1]));
    return 0;
} catch (const std::exception &error) {
    std::cerr << "stet-sentence-corpus: " << error.what() << '\n';
    return 1;
}
