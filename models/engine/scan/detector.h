#pragma once

#include "engine/scan/filefinder.h"
#include "engine/scan/locator.h"
#include "engine/scan/notes.h"
#include "engine/scan/scanresult.h"
#include "engine/scan/verdicts.h"

namespace stet {

/// Judges words and gives files their findings. A file is opened only if it holds a suspect, and its findings are not
/// in the cache.
class Detector {
public:
    struct Job {
        const std::string &root;
        const Lexicon &lexicon;
        const Dictionaries &dictionaries;
        const WordCounts &counts;
        const FileFinder &finder;
        const Notes &notes;
        const Config &config;
        const ScanOptions &options;
        std::vector<ScannedFile> &files;
        ResultCache &cache;
        Progress progress;
    };

    explicit Detector(Job job);

    void judgeAll();
    /// Or else only the words of these files and of their paths. That is quicker than to take the digests of all words
    /// and pairs, without which the cache cannot vouch for a verdict or a finding.
    void judgeWordsOf(const FileIndexes &files);

    /// For files whose words are judged.
    void locate(const FileIndexes &files);
    /// In the last parts of these paths, as far as their words are judged.
    std::vector<Finding> inNames(const std::vector<std::string_view> &paths) const;
    /// Gives another tool's reports Stet's contexts and warnings.
    std::vector<Finding> imported(const ParsedText &source, const std::vector<ImportedTypo> &typos) const;

    /// The listed misspellings with the most uses, of those that no name has.
    std::unordered_set<WordKey> surestWords(std::size_t count) const;
    bool holdsAny(const ScannedFile &file, const std::unordered_set<WordKey> &suspects) const;

private:
    void findWatchedWords();
    Suspects suspectsIn(FileId file) const;
    /// Of all that the file's findings rest on, but for what they look up in the vocabulary.
    Digest inputsOf(const ScannedFile &file) const;
    std::vector<Finding> findingsIn(std::size_t index, FileReader &reader, const Vocabulary &vocabulary) const;
    /// `noted` are those of the first pass.
    Locator::SlipFinder slipFinderFor(const SourceText &source, ReopenedFile &file, std::vector<ProseSlip> noted,
                                      const Vocabulary &vocabulary) const;

    Job m_job;
    OwnWords m_ownWords;
    Verdicts m_verdicts;
    WatchedWords m_watched;
    /// By the index of a file, those that it may hold. Empty if there are none at all.
    std::vector<std::vector<WordKey>> m_watchedByFile;
    Digest m_sharedInputs;
    std::optional<InputDigests> m_digests;
};

} // namespace stet
