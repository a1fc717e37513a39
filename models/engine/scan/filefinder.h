#pragma once

#include "engine/scan/scannedfile.h"
#include "engine/scan/wordindex.h"

namespace stet {

/// The words, and the pairs of adjacent words, that a file has to hold to be worth opening for a search.
struct WordQuery {
    static WordQuery ofName(std::string_view name);
    /// A file may hold the typo query's typo if it matches any of these queries.
    static std::vector<WordQuery> ofTypo(const OccurrenceFinder::TypoQuery &typoQuery);

    /// If there are none, every file matches.
    std::vector<WordKey> words;
    std::vector<WordKey> pairs;
    /// Only tests and fixtures match.
    bool isForTests = false;
};

/// Says which files may hold some words, from the WordIndex and each file's own filters. It may name too many files,
/// but never too few. It reads no file, and knows only the indexed ones. Any thread may use it.
class FileFinder {
public:
    using MatchVisitor = std::function<void(FileIndex file, std::uint32_t query)>;

    FileFinder(const WordIndex &index, const std::vector<ScannedFile> &files);

    /// Calls `visit` once for each file and each query that the file may match, given by its index. This runs in
    /// parallel, but all calls for one file come from the same worker. Throws Cancelled.
    void forEachMatch(std::span<const WordQuery> queries, const std::stop_token &stop, const MatchVisitor &visit) const;
    /// The files that may hold all words of the name.
    FileIndexes filesWithName(std::string_view name) const;
    FileIndexes filesWithHint(WordKey hint) const;

private:
    static constexpr std::size_t filesInChunk = 512;
    /// One bit for each FileIndex, padded to whole chunks.
    using FileSet = std::vector<std::uint64_t>;
    class QueryBatch;

    /// Is `noFile` if no indexed file has this id.
    FileIndex indexOf(FileId id) const { return id < m_indexesById.size() ? m_indexesById[id] : noFile; }
    FileIndexes indexesOf(const WordIndex::Files &files) const;

    static constexpr FileIndex noFile = ~FileIndex();

    const WordIndex &m_index;
    const std::vector<ScannedFile> &m_files;
    FileSet m_indexed, m_testsAndFixtures;
    std::vector<FileIndex> m_indexesById;
};

} // namespace stet
