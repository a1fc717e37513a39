#pragma once

#include "engine/scan/filewords.h"
#include "engine/scan/wordtally.h"
#include "engine/spelling/wordcounts.h"

#include <mutex>

namespace stet {

/// For each FileId, the file's rank: its position in the order of paths, from 1.
using FileRanks = std::vector<std::uint32_t>;

/// Sorts the usages by the paths of their files, and keeps the first UnknownWord::maxUsages of them.
void keepFirstUsages(std::vector<Usage> &usages, const FileRanks &ranks);

/// Counts the words and the pairs of adjacent words in texts, on several threads at once. What it counts in a file
/// depends on that file alone, so that CountUpdate can subtract it again.
class WordCounter {
public:
    /// If a table is given, the pairs are moved into it whenever many have piled up, which saves memory.
    explicit WordCounter(const Lexicon &lexicon, PairTable *pairs = nullptr);

    /// Each worker has to give its files in the order of their paths. The words are also passed to the reader, if there
    /// is one.
    void count(const SourceText &source, FileId file, unsigned worker, FileWordsReader *reader = nullptr);

    /// The total number of words, with repeats.
    std::uint64_t uses() const;
    /// The words that belong into one block of a WordTable, in the order of their keys.
    std::vector<CountedWord> wordsIn(std::size_t block, const FileRanks &ranks) const;
    std::vector<PairTable::Log *> pairLogs();

private:
    /// What one worker has counted, and its buffers. The alignment keeps workers from sharing a cache line.
    struct alignas(128) WorkerState {
        WordTally tally;
        std::uint64_t uses = 0;
        PairTable::Log pairLog;
        std::size_t pairsInLog = 0;

        WordBatch batch;
        /// Indexed as the batch's words, and set for its representatives. Null if no more usages of a word are needed.
        std::vector<WordTally::Samples *> samplesByWord;
        std::vector<PairTable::Slot> newPairs;
        /// A hash table without probing of the pairs that were last seen in the current file. It filters out most
        /// repeats.
        std::vector<PairTable::Slot> recentPairs;
    };

    /// Logs the pairs of the current batch. `previous` is the word before the batch, and is set to the batch's last.
    static void addPairs(WorkerState &state, WordBatch::Word &previous);
    void addWords(WorkerState &state, std::string_view text, FileId file, FileWordsReader *reader) const;
    void addUsages(WorkerState &state, std::string_view text, FileId file) const;
    void flushPairs(WorkerState &state);

    const Lexicon &m_lexicon;
    PairTable *m_pairs;
    std::mutex m_pairsInUse;
    std::vector<WorkerState> m_workers;
};

} // namespace stet
