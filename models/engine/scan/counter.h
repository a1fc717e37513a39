#pragma once

#include "engine/scan/filewords.h"
#include "engine/scan/wordtally.h"
#include "engine/spelling/wordcounts.h"

#include <mutex>

namespace stet {

/// By id, each file's place in the order of paths.
using FileRanks = std::vector<std::uint32_t>;

/// Leaves the first few in the order of paths.
void keepFirstUsages(std::vector<Usage> &usages, const FileRanks &ranks);

/// Counts the words and pairs of files, on several threads at once. What it finds in a file depends on nothing else.
class WordCounter {
public:
    /// With a table, pairs are added to it whenever many are waiting.
    explicit WordCounter(const Lexicon &lexicon, PairTable *pairs = nullptr);

    /// Each worker must give its files in the order of their paths. Passes the words on to the reader, if one is given.
    void count(const SourceText &source, FileId file, unsigned worker, FileWordsReader *reader = nullptr);

    std::uint64_t uses() const;
    /// Those of one block of a WordTable, in the order of their keys.
    std::vector<CountedWord> wordsIn(std::size_t block, const FileRanks &ranks) const;
    std::vector<PairTable::Log *> pairLogs();

private:
    /// Apart in memory, so that one core's writes do not stall another's reads.
    struct alignas(128) Share {
        WordTally tally;
        std::uint64_t uses = 0;
        PairTable::Log pairLog;
        std::size_t pairsInLog = 0;

        WordBatch batch;
        /// By the index of a word that speaks for itself; null unless more of its places are wanted.
        std::vector<WordTally::Samples *> sampled;
        std::vector<PairTable::Slot> newPairs;
        /// By their low bits, the pairs that were last seen in the file at hand.
        std::vector<PairTable::Slot> pairsOfFile;
    };

    /// `previous` is the word before the batch, and then its last.
    static void addPairs(Share &share, WordBatch::Word &previous);
    void tally(Share &share, std::string_view text, FileId file, FileWordsReader *reader) const;
    void flushPairs(Share &share);

    const Lexicon &m_lexicon;
    PairTable *m_pairs;
    std::mutex m_pairsInUse;
    std::vector<Share> m_shares;
};

} // namespace stet
