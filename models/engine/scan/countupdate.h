#pragma once

#include "engine/scan/counter.h"

#include <functional>
#include <stop_token>

namespace stet {

/// Brings the repository's word counts up to date after files have changed. The caller counts the old texts with
/// `removed` and the new ones with `added`, and then calls `finish`. The result is the same as if only the current
/// texts had been counted.
class CountUpdate {
public:
    /// A callback that counts the current texts of these files with this counter. The files are in the order of their
    /// paths.
    using Reread = std::function<void(const std::vector<FileId> &files, WordCounter &counter)>;

    CountUpdate(const Lexicon &lexicon, WordCounts &counts)
        : added(lexicon, &counts.pairs)
        , removed(lexicon)
        , m_lexicon(lexicon)
        , m_counts(counts)
    {
    }

    /// Applies the difference to the counts. Only an unknown word's first usages are stored, so if some of those are
    /// removed, `reread` has to find the next ones in unchanged files. A deleted file has the rank zero. Throws
    /// Cancelled.
    void finish(const FileRanks &ranks, const Reread &reread, const std::stop_token &stop);

    WordCounter added;
    WordCounter removed;

private:
    /// Updates one block of the word table. Returns the words whose usages have to be refilled.
    std::vector<CountedWord> updateBlock(std::size_t block, const FileRanks &ranks);
    void refillUsages(std::vector<std::vector<CountedWord>> &lacking, const FileRanks &ranks, const Reread &reread);
    bool needsUsages(const CountedWord &word) const;

    const Lexicon &m_lexicon;
    WordCounts &m_counts;
};

} // namespace stet
