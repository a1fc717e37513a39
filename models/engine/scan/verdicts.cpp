#include "engine/scan/verdicts.h"

namespace stet {

namespace {

/// Only its own verdict rests on a stranger's places, so they are a topic apart from its counts.
WordKey keyOfPlaces(const StoredWord &word) { return mixBits(word.key, 1); }
std::uint64_t digestOfPlaces(const StoredWord &word) { return digestOf(word.details, word.digestOfCounts()); }

/// A word that is too widespread has none.
bool isJudged(const StoredWord &word) { return word.isStranger() && word.hasUsages(); }

} // namespace

Verdicts::Verdicts(const Lexicon &lexicon, const Vocabulary &vocabulary, const Dictionaries &dictionaries,
                   Confidence lowest, Progress progress)
    : m_lexicon(lexicon)
    , m_vocabulary(vocabulary)
    , m_dictionaries(dictionaries)
    , m_lowest(lowest)
    , m_progress(std::move(progress))
{
}

void Verdicts::addTo(TopicDigests &digests) const
{
    m_vocabulary.pairs.addTo(digests);
    m_judge.ownWords().addTo(digests);
    for (std::size_t block = 0; block < WordTable::blockCount; ++block) {
        for (const StoredWord &word : m_vocabulary.words.wordsIn(block)) {
            digests.add(word.key, word.digestOfCounts());
            if (isJudged(word))
                digests.add(keyOfPlaces(word), digestOfPlaces(word));
        }
    }
}

std::size_t Verdicts::judge(const std::function<bool(const StoredWord &)> &isWanted, const Earlier &earlier)
{
    std::vector<Judged> blocks(WordTable::blockCount);
    m_progress.forEach(ScanProgress::Judging, blocks.size(), [&](std::size_t block, unsigned) {
        for (const StoredWord &word : m_vocabulary.words.wordsIn(block)) {
            if (isJudged(word) && isWanted(word) && !recall(word, earlier, blocks[block]))
                judgeAnew(word, blocks[block]);
        }
    });
    m_suspects.clear();
    m_entries.clear();
    std::size_t anew = 0;
    for (Judged &block : blocks) {
        std::ranges::move(block.suspects, std::back_inserter(m_suspects));
        std::ranges::move(block.entries, std::back_inserter(m_entries));
        anew += block.anew;
    }
    m_suspectsOfFile.assign(m_vocabulary.wordsOfFile.size(), {});
    for (Suspect &suspect : m_suspects)
        m_vocabulary.words.stored(suspect.key).forEachFile([&](FileId file) {
            m_suspectsOfFile.at(file).push_back(&suspect);
        });
    return anew;
}

bool Verdicts::recall(const StoredWord &word, const Earlier &earlier, Judged &judged)
{
    const auto hasChanged = [&](Topic topic) { return earlier.hasChanged.at(topic); };
    if (hasChanged(topicOf(keyOfPlaces(word))))
        return false;
    bool hasOtherNeighbours = false;
    OwnWords::forEachKeyNear(word.text(), [&](WordKey key) { hasOtherNeighbours |= hasChanged(topicOf(key)); });
    if (hasOtherNeighbours)
        return false;
    // A word that was cleared without a question has no entry.
    const Bytes *entry = earlier.memo.find(word.key);
    if (!entry)
        return true;
    Unpacker unpacker(entry->view());
    if (unpacker.anyOfRising(hasChanged))
        return false;
    if (const auto digest = unpacker.next<std::optional<std::uint64_t>>())
        judged.suspects.push_back({word.key, *digest});
    judged.entries.emplace_back(word.key, *entry);
    return true;
}

void Verdicts::judgeAnew(const StoredWord &word, Judged &judged) const
{
    Inquiry inquiry;
    std::optional<Verdict> verdict = m_judge.judge(word.withUsages(m_lexicon));
    std::optional<std::uint64_t> digest;
    // The list of misspellings overrules the English dictionary, but not another that the user chose.
    const auto isAccepted = [&] {
        return verdict->isListed ? m_dictionaries.acceptInOtherLanguage(word.text())
                                 : m_dictionaries.accept(word.text());
    };
    if (verdict && verdict->ceiling <= m_lowest && !isAccepted()) {
        digest = mixBits(digestOfPlaces(word), inquiry.answers());
        judged.suspects.push_back({word.key, *digest, std::make_unique<Verdict>(*std::move(verdict))});
    }
    ++judged.anew;
    if (const std::vector<Topic> &topics = inquiry.topics(); digest || !topics.empty()) {
        Packer packer;
        packer.putRising(topics);
        judged.entries.emplace_back(word.key, Bytes(std::move(packer(digest).bytes)));
    }
}

void Verdicts::complete(const std::vector<FileId> &files)
{
    std::vector<Suspect *> lacking;
    for (const FileId file : files)
        std::ranges::copy_if(suspectsIn(file), std::back_inserter(lacking), [](auto *each) { return !each->verdict; });
    std::ranges::sort(lacking);
    lacking.erase(std::ranges::unique(lacking).begin(), lacking.end());
    parallelFor(lacking.size(), m_progress.stop, [&](std::size_t i, unsigned) {
        if (auto verdict = m_judge.judge(m_vocabulary.words.stored(lacking[i]->key).withUsages(m_lexicon)))
            lacking[i]->verdict = std::make_unique<Verdict>(*std::move(verdict));
    });
}

} // namespace stet
