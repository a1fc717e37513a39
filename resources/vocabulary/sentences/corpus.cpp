#include "corpus.h"

#include "../sources.h"
#include "engine/prose/sentencereader.h"
#include "engine/spelling/lexicon.h"

#include <cmath>
#include <random>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace stet {

namespace {

constexpr std::size_t mostTokensOfProject = 900'000;
constexpr std::size_t mostTokensOfFile = 40'000;
constexpr int fewestProjects = 6;

struct CorpusWord {
    std::string text;
    bool isKnown = false;
    int projects = 0;
    float usesInProject = 0;
    /// Its uses, damped in each project so that none of them chooses the model's words.
    float weight = 0;
};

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
            word.projects += int(word.usesInProject > 0);
            word.weight += std::pow(std::exchange(word.usesInProject, 0.0F), 0.6F);
        }
    }

    struct Use {
        std::uint32_t word;
        Shape shape;
    };
    std::vector<CorpusWord> words;
    std::vector<Use> tokens;
    std::vector<Range> sentences;

private:
    bool isKnown(std::string_view text) const
    {
        const bool isSingleLetter = text.size() == 1 && !isOneOf(text[0], "ai");
        const auto isStrange = [this](std::string_view part) {
            return !m_lexicon.find(part).isKnown() && !m_lexicon.find(part).has(LexiconEntry::HalfContraction);
        };
        if (isSingleLetter || m_lexicon.find(text).isListed())
            return false;
        if (text.contains('\''))
            return !isStrange(text.substr(0, text.find('\'')));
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
        std::size_t strange = 0;
        for (const Token &token : sentence) {
            digest = keyOfPair(digest, token.key);
            strange += std::size_t(token.key != 0 && !words[indexOf(token, text)].isKnown);
        }
        const bool isOtherLanguage = strange * 4 > sentence.size();
        if (isOtherLanguage || !m_seen.insert(digest).second)
            return;
        sentences.push_back({tokens.size(), tokens.size() + sentence.size()});
        for (const Token &token : sentence) {
            tokens.push_back({indexOf(token, text), shapeOf(token, text)});
            ++words[tokens.back().word].usesInProject;
        }
    }

    Lexicon m_lexicon;
    std::unordered_map<WordKey, std::uint32_t> m_indexes;
    std::unordered_set<WordKey> m_seen;
};

} // namespace

SentenceCorpus::SentenceCorpus(const std::string &folder)
{
    std::vector<std::string> projects;
    for (const auto &entry : std::filesystem::directory_iterator(folder))
        projects.push_back(entry.path());
    std::ranges::sort(projects);
    SentenceCollector collector;
    for (const std::string &project : projects)
        collector.addProject(project);

    std::vector<std::uint32_t> chosen;
    for (std::uint32_t i = 0; i < collector.words.size(); ++i) {
        const CorpusWord &word = collector.words[i];
        const bool fits = word.text.size() < std::tuple_size_v<SentenceWeights::Spelling>;
        if (i < shapeNames.size() || (word.isKnown && word.projects >= fewestProjects && fits))
            chosen.push_back(i);
    }
    if (chosen.size() < modelWordCount)
        throw std::runtime_error("the corpus has too few words");
    std::ranges::stable_sort(chosen | std::views::drop(shapeNames.size()), std::greater(),
                             [&](std::uint32_t i) { return collector.words[i].weight; });
    std::vector<WordId> ids(collector.words.size());
    for (const std::uint32_t i : chosen | std::views::take(modelWordCount)) {
        ids[i] = WordId(words.size());
        words.push_back(collector.words[i].text);
        shapes.push_back(i < shapeNames.size() ? 0 : WordId(shapeOfWord(words.back())));
    }

    std::ranges::shuffle(collector.sentences, std::mt19937_64(1));
    tokens.resize(2 * modelReach);
    for (const Range sentence : collector.sentences) {
        for (const auto &[word, shape] : std::span(collector.tokens).subspan(sentence.begin, sentence.size()))
            tokens.push_back(ids[word] != 0 ? ids[word] : WordId(shape));
        tokens.resize(tokens.size() + modelReach);
    }
    tokens.resize(tokens.size() + modelReach);
}

} // namespace stet
