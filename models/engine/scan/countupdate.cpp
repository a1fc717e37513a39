#include "engine/scan/countupdate.h"

#include "engine/base/parallel.h"
#include "engine/spelling/evidence.h"

namespace stet {

namespace {

const CountedWord &findOrEmpty(const std::vector<CountedWord> &words, WordKey key)
{
    static const CountedWord none;
    const auto found = std::ranges::lower_bound(words, key, {}, &CountedWord::key);
    return found != words.end() && found->key == key ? *found : none;
}

/// Applies the difference to a stored word. Returns whether its usages are still certain to be its first ones in the
/// order of paths. If not, an unchanged file may have earlier ones.
bool updateWord(CountedWord &word, const CountedWord &removed, const CountedWord &added, const FileRanks &ranks)
{
    std::vector<Usage> &usages = word.unknownWord.usages;
    const bool hadAllUsages = !usages.empty() && usages.size() < UnknownWord::maxUsages;
    const std::uint32_t lastRankKnown = usages.empty() ? 0 : ranks.at(usages.back().file);
    word.uses += added.uses - removed.uses;
    word.usesInCode += added.usesInCode - removed.usesInCode;
    word.fileCount += added.fileCount - removed.fileCount;

    const auto isRemoved = [&](FileId file) { return std::ranges::binary_search(removed.files, file); };
    std::erase_if(word.files, isRemoved);
    const bool isOnlyInChangedFiles = word.files.empty();
    const auto firstAdded = word.files.insert(word.files.end(), added.files.begin(), added.files.end());
    std::ranges::inplace_merge(word.files, firstAdded);
    std::erase_if(usages, [&](const Usage &usage) { return isRemoved(usage.file); });
    usages.insert(usages.end(), added.unknownWord.usages.begin(), added.unknownWord.usages.end());
    keepFirstUsages(usages, ranks);
    return hadAllUsages || isOnlyInChangedFiles
        || (usages.size() == UnknownWord::maxUsages && ranks.at(usages.back().file) <= lastRankKnown);
}

} // namespace

void CountUpdate::finish(const FileRanks &ranks, const Reread &reread, const std::stop_token &stop)
{
    static_assert(WordTable::blockCount == PairTable::blockCount);
    if (added.uses() + removed.uses() == 0)
        return;
    m_counts.uses += added.uses() - removed.uses();
    const std::vector<PairTable::Log *> addedPairs = added.pairLogs();
    const std::vector<PairTable::Log *> removedPairs = removed.pairLogs();
    std::vector<std::vector<CountedWord>> lacking(WordTable::blockCount);
    parallelFor(WordTable::blockCount, stop, [&](std::size_t block, unsigned) {
        m_counts.pairs.change(block, addedPairs, removedPairs);
        for (PairTable::Log *log : addedPairs)
            log->blocks[block].shrink_to_fit();
        lacking[block] = updateBlock(block, ranks);
    });
    refillUsages(lacking, ranks, reread);
}

std::vector<CountedWord> CountUpdate::updateBlock(std::size_t block, const FileRanks &ranks)
{
    const std::vector<CountedWord> before = removed.wordsIn(block, ranks);
    std::vector<CountedWord> after = added.wordsIn(block, ranks);
    // A word that was only removed gets an empty entry in `after`, so that one loop sees all words.
    const std::ptrdiff_t stillThere = std::ssize(after);
    for (const CountedWord &word : before) {
        if (!std::ranges::binary_search(after.begin(), after.begin() + stillThere, word.key, {}, &CountedWord::key))
            after.push_back({word.key});
    }
    std::ranges::inplace_merge(after, after.begin() + stillThere, {}, &CountedWord::key);

    std::vector<CountedWord> changed;
    std::vector<CountedWord> lacking;
    for (CountedWord &now : after) {
        const CountedWord &then = findOrEmpty(before, now.key);
        if (now == then)
            continue;
        const StoredWord stored = m_counts.words.stored(now.key);
        bool hasFirstUsages = true;
        if (stored.key == 0)
            changed.push_back(std::move(now));
        else
            hasFirstUsages = updateWord(changed.emplace_back(stored.unpacked()), then, now, ranks);
        if (!needsUsages(changed.back()))
            changed.back().unknownWord.usages.clear();
        else if (!hasFirstUsages)
            lacking.push_back(changed.back());
    }
    m_counts.words.replace(block, changed);
    return lacking;
}

void CountUpdate::refillUsages(std::vector<std::vector<CountedWord>> &lacking, const FileRanks &ranks,
                               const Reread &reread)
{
    const auto rankOf = [&](FileId file) { return ranks.at(file); };
    std::vector<FileId> files;
    for (const CountedWord &word : lacking | std::views::join) {
        // Each file gives at least one usage, so this many files are enough.
        std::vector<FileId> first(std::min(word.files.size(), UnknownWord::maxUsages));
        std::ranges::partial_sort_copy(word.files, first, {}, rankOf, rankOf);
        files.insert(files.end(), first.begin(), first.end());
    }
    std::ranges::sort(files, {}, rankOf);
    files.erase(std::ranges::unique(files).begin(), files.end());
    WordCounter counter(m_lexicon);
    reread(files, counter);
    for (std::size_t block = 0; block < lacking.size(); ++block) {
        if (lacking[block].empty())
            continue;
        const std::vector<CountedWord> found = counter.wordsIn(block, ranks);
        for (CountedWord &word : lacking[block])
            word.unknownWord.usages = findOrEmpty(found, word.key).unknownWord.usages;
        m_counts.words.replace(block, lacking[block]);
    }
}

/// Only an unknown word is judged, and one that is in very many files only if it is a listed misspelling.
bool CountUpdate::needsUsages(const CountedWord &word) const
{
    return !word.files.empty()
        && (word.fileCount < EvidenceGatherer::tooWidespread || m_lexicon.find(word.key).corrections != 0);
}

} // namespace stet
