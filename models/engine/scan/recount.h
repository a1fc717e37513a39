#pragma once

#include "engine/scan/counter.h"

#include <functional>
#include <stop_token>

namespace stet {

/// Takes old texts out of the counts and puts new ones in. They are then as if the present texts alone had been
/// counted.
class Recount {
public:
    /// Has this counter count these files as they are now, which are in the order of their paths.
    using Reread = std::function<void(const std::vector<FileId> &files, WordCounter &counter)>;

    Recount(const Lexicon &lexicon, WordCounts &counts)
        : added(lexicon, &counts.pairs)
        , removed(lexicon)
        , m_lexicon(lexicon)
        , m_counts(counts)
    {
    }

    /// A file that is gone has the rank zero. Throws Cancelled.
    void finish(const FileRanks &ranks, const Reread &reread, const std::stop_token &stop);

    WordCounter added;
    WordCounter removed;

private:
    /// Returns the words that have lost usages, and have others in files that were not read.
    std::vector<CountedWord> changeWords(std::size_t block, const FileRanks &ranks);
    void refill(std::vector<std::vector<CountedWord>> &lacking, const FileRanks &ranks, const Reread &reread);
    bool needsUsages(const CountedWord &word) const;

    const Lexicon &m_lexicon;
    WordCounts &m_counts;
};

} // namespace stet
