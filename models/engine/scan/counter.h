#pragma once

#include "engine/scan/wordbatch.h"
#include "engine/spelling/realwords.h"
#include "engine/spelling/vocabulary.h"

#include <unordered_set>

namespace stet {

/// What the first pass keeps of a file, to tell the second whether to read it, and where.
struct FileSummary {
    /// A stretch of the file with some uses of a word that may prove a typo.
    struct Sighting {
        WordKey key = 0;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    std::vector<Sighting> strangers;
    std::vector<RealWordSlip> slips;
};

/// The first pass over the files: counts their words, on several threads at once.
class WordCounter {
public:
    /// `watched` words are treated as strangers although they are known.
    WordCounter(const Lexicon &lexicon, std::size_t fileCount, std::unordered_set<WordKey> watched = {});

    /// Each worker must give its files in rising order.
    FileSummary count(const SourceText &source, std::uint32_t file, unsigned worker);
    /// Throws Cancelled.
    Vocabulary finish(const std::stop_token &stop = {});

private:
    /// What the vocabulary says of a word of a batch.
    struct Known {
        const LexiconEntry *entry = nullptr;
        /// Null unless more of its places are wanted.
        Stranger *sampled = nullptr;
    };

    /// Apart in memory, so that one core's writes do not stall another's reads.
    struct alignas(128) Share {
        Vocabulary vocabulary;
        WordBatch batch;
        /// By the index of a word that speaks for itself.
        std::vector<Known> known;
        std::vector<WordKey> pairs;
        std::vector<FileSummary::Sighting> sightings;
    };

    /// `previous` is the word before the batch, and then its last.
    void addPairs(Share &share, WordBatch::Word &previous) const;
    void tally(Share &share, std::string_view text, std::uint32_t file);

    const Lexicon &m_lexicon;
    std::unordered_set<WordKey> m_watched;
    std::vector<Share> m_shares;
    std::vector<KeySet> m_wordsOfFile;
};

} // namespace stet
