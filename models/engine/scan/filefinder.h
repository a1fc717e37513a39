#pragma once

#include "engine/scan/scannedfile.h"
#include "engine/scan/wordindex.h"

namespace stet {

/// What a file has to have to be worth opening.
struct WordQuery {
    static WordQuery ofName(std::string_view name);
    /// A file may hold the probe's typo if it fits any of these.
    static std::vector<WordQuery> ofProbe(const OccurrenceFinder::Probe &probe);

    /// If there are none, every file fits.
    std::vector<WordKey> words;
    std::vector<WordKey> pairs;
    bool isForTests = false;
};

/// Answers where else something stands, from the index and the files' facts. It reads no file, and knows only those
/// that are indexed. Any thread may ask.
class FileFinder {
public:
    using MatchVisitor = std::function<void(FileIndex file, std::uint32_t query)>;

    FileFinder(const WordIndex &index, const std::vector<ScannedFile> &files);

    /// Visits each file once with each query that it fits, and with a few more. All visits of one file come on the same
    /// worker. Throws Cancelled.
    void forEachMatch(std::span<const WordQuery> queries, const std::stop_token &stop, const MatchVisitor &visit) const;
    /// Those that have all its words, and a few more.
    FileIndexes filesWithName(std::string_view name) const;
    FileIndexes filesWithHint(WordKey hint) const;

private:
    static constexpr std::size_t filesInRun = 512;
    /// A bit for each scanned file, in whole runs.
    using FileSet = std::vector<std::uint64_t>;
    class Batch;

    /// In rising order.
    FileIndexes indexesOf(const WordIndex::Files &files) const;

    static constexpr FileIndex noFile = ~FileIndex();

    const WordIndex &m_index;
    const std::vector<ScannedFile> &m_files;
    FileSet m_indexed, m_ofTests;
    /// By id.
    std::vector<FileIndex> m_indexes;
};

} // namespace stet
