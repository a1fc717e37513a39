#pragma once

#include "engine/scan/locator.h"
#include "engine/scan/scannedfile.h"
#include "engine/scan/scanresult.h"
#include "engine/scan/verdicts.h"

namespace stet {

/// The second pass: judges words and gives files their findings. A file is read again only if its text, its rules,
/// the verdict on one of its words or something that was asked about its sentences has changed.
class Detector {
public:
    struct Job {
        const std::string &root;
        const Lexicon &lexicon;
        const Dictionaries &dictionaries;
        const Vocabulary &vocabulary;
        const Config &config;
        const ScanOptions &options;
        std::vector<ScannedFile> &files;
        Progress progress;
    };

    explicit Detector(Job job);

    void judgeAll(const ScanCache &cache);
    /// Or else only the words of these files and of their paths, without the cache.
    void judgeWordsOf(const FileIndexes &files);

    /// For files whose words are judged.
    void locate(const FileIndexes &files);
    /// In the last parts of these paths, as far as their words are judged.
    std::vector<Finding> inNames(const std::vector<std::string_view> &paths);
    /// Gives another tool's reports Stet's contexts and warnings.
    std::vector<Finding> imported(const ParsedText &source, const std::vector<ImportedTypo> &typos) const;
    /// After judgeAll, and when all files are located.
    void save(const ScanCache &cache);

    /// The listed misspellings with the most uses, of those that no name has.
    std::unordered_set<WordKey> surestWords(std::size_t count) const;
    bool holdsAny(const ScannedFile &file, const std::unordered_set<WordKey> &suspects) const;

private:
    ScanCache::Name nameInCache() const;
    Suspects suspectsIn(FileId file) const;
    /// Of all that the file's findings rest on, but for the questions to the vocabulary.
    std::uint64_t keyOfInputs(const ScannedFile &file) const;
    bool recall(ScannedFile &file, Memo::Entry &entry) const;
    /// Returns whether the file was as it was counted.
    bool locateIn(ScannedFile &file, FileReader &reader) const;
    bool mayHoldWatchedWord(const ScannedFile &file) const;

    Job m_job;
    WatchedWords m_watched;
    std::uint64_t m_digestOfRules;
    Verdicts m_verdicts;
    Verdicts::Earlier m_earlier;
    Memo m_earlierFindings;
    /// These two are for the cache, and empty if there is none. The entries are in the order of the files.
    std::optional<TopicDigests> m_digests;
    std::vector<Memo::Entry> m_entries;
    std::size_t m_judgedAnew = 0;
    std::size_t m_locatedAnew = 0;
};

} // namespace stet
