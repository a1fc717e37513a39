#pragma once

#include "engine/scan/filefinder.h"
#include "engine/scan/locator.h"
#include "engine/scan/prosenotesprovider.h"
#include "engine/scan/scanresult.h"
#include "engine/scan/verdicts.h"

namespace stet {

/// The second and third steps of a scan: has each unknown word judged, and then locates the findings in the files. A
/// file is opened only if it holds a suspect or a slip, and its findings are not in the cache.
class Detector {
public:
    struct Job {
        const std::string &root;
        const Lexicon &lexicon;
        const Dictionaries &dictionaries;
        const WordCounts &counts;
        const FileFinder &finder;
        const ProseNotesProvider &notes;
        const Config &config;
        const ScanOptions &options;
        std::vector<ScannedFile> &files;
        ResultCache &cache;
        Progress progress;
    };

    explicit Detector(Job job);

    /// Judges all unknown words of the repository.
    void judgeAll();
    /// Judges only the words in these files and in their paths. It does without cached verdicts and findings, because
    /// checking those needs the digests of all words and pairs, which takes longer than judging a few files.
    void judgeWordsOf(const FileIndexes &files);

    /// Sets ScannedFile::findings. The words of these files have to be judged first.
    void locate(const FileIndexes &files);
    /// The findings in the last part of each path, which is a file's or a folder's name. Only words that have been
    /// judged are found.
    std::vector<Finding> inNames(const std::vector<std::string_view> &paths) const;
    /// Turns another tool's reports on one file into findings, as Locator::imported does.
    std::vector<Finding> imported(const ParsedText &source, const std::vector<ImportedTypo> &typos) const;

    /// The most frequent of the suspects that are long, listed misspellings and are not used in code.
    std::unordered_set<WordKey> surestWords(std::size_t count) const;
    bool holdsAny(const ScannedFile &file, const std::unordered_set<WordKey> &suspects) const;

private:
    void findWatchedWords();
    Suspects suspectsIn(FileId file) const;
    /// The cache key of a file's findings. What they look up in the vocabulary is not in it, but in their Dependencies.
    Digest cacheKeyOf(const ScannedFile &file) const;
    std::vector<Finding> findingsIn(std::size_t index, FileReader &reader, const Vocabulary &vocabulary) const;
    /// `noted` are the slips that the file's ProseNotes gave.
    Locator::SlipFinder slipFinderFor(const SourceText &source, ReopenedFile &file, std::vector<ProseSlip> noted,
                                      const Vocabulary &vocabulary) const;

    Job m_job;
    OwnWords m_ownWords;
    Verdicts m_verdicts;
    WatchedWords m_watched;
    /// For each FileIndex, the watched words that the file may hold. Empty if no words are watched.
    std::vector<std::vector<WordKey>> m_watchedByFile;
    Digest m_sharedCacheKey;
    /// Is set only if all words are judged and the cache keeps the results.
    std::optional<InputDigests> m_digests;
};

} // namespace stet
