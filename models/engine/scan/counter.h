#pragma once

#include "engine/scan/sourcetext.h"
#include "engine/spelling/confidence.h"
#include "engine/spelling/vocabulary.h"

#include <optional>
#include <unordered_set>

namespace stet {

/// What the first pass keeps of a file, to tell whether the second has to read it.
struct FileSummary {
    std::vector<WordKey> strangers;
    /// The confidence of its surest real-word slip.
    std::optional<Confidence> slips;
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
    const Lexicon &m_lexicon;
    std::unordered_set<WordKey> m_watched;
    /// Apart in memory, so that one core's writes do not stall another's reads.
    struct alignas(128) Share {
        Vocabulary vocabulary;
    };
    std::vector<Share> m_shares;
    std::vector<KeySet> m_wordsOfFile;
};

} // namespace stet
