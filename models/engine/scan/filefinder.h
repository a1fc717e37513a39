#pragma once

#include "engine/scan/scannedfile.h"
#include "engine/scan/wordindex.h"

namespace stet {

/// What a file has to have to be worth opening.
struct WordQuery {
    static WordQuery ofName(std::string_view name);
    /// A file may hold the probe's typo if it fits any of these.
    static std::vector<WordQuery> ofProbe(const EchoFinder::Probe &probe);

    /// If there are none, every file fits.
    std::vector<WordKey> words;
    std::vector<WordKey> pairs;
    bool isForTests = false;
};

/// Answers where else something stands, from the index and the files' facts. It reads no file, and knows only those
/// that are indexed. Any thread may ask.
class FileFinder {
public:
    FileFinder(const WordIndex &index, const std::vector<ScannedFile> &files);

    /// For each query, the files that fit it and a few more. Throws Cancelled.
    std::vector<FileIndexes> filesFor(std::span<const WordQuery> queries, const std::stop_token &stop) const;
    FileIndexes filesFor(const WordQuery &query) const;
    FileIndexes filesWithHint(WordKey hint) const;
    /// The one that the fewest files have, or zero.
    WordKey rarestOf(std::span<const WordKey> words) const;

private:
    /// A bit for each scanned file.
    using FileSet = std::vector<std::uint64_t>;
    struct Word {
        WordIndex::Files files;
        /// Empty unless the word is a common one.
        FileSet set;
    };
    using Words = std::unordered_map<WordKey, Word>;

    void forEachIndexOf(const WordIndex::Files &files, auto visit) const;
    FileIndexes filesFor(const WordQuery &query, const Words &words) const;
    FileIndexes filesWithAll(std::vector<const Word *> words) const;

    static constexpr std::uint32_t noFile = ~std::uint32_t();

    const WordIndex &m_index;
    const std::vector<ScannedFile> &m_files;
    /// By id.
    std::vector<std::uint32_t> m_indexes;
};

} // namespace stet
