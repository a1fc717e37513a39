#pragma once

#include "engine/scan/countupdate.h"
#include "engine/scan/factsfile.h"
#include "engine/scan/progress.h"

#include <future>

namespace stet {

class IndexerReaders;

/// The first pass of a scan: gives each file its FileFacts, and counts and indexes the repository's words. It starts
/// from the cache, and reads only the files that have changed since. Their old words are subtracted from the counts,
/// and their new ones are added.
///
/// indexer.cpp decides which files to read and when to write the cache. indexercounting.cpp reads and counts them.
class Indexer {
public:
    enum class CacheUse : std::uint8_t { None, WriteOnly, ReadAndWrite };
    /// Is called on any worker with each text that is counted, so that the caller need not read the file again.
    using TextObserver = std::function<void(ScannedFile &, const SourceText &)>;

    Indexer(const Repository &repository, const Lexicon &lexicon, CacheUse cacheUse, Progress progress);

    /// Runs the pass, and marks the files as left out whose content rules them out. `tracked` and `files` are in the
    /// same order, and both are used again later. The cache is written in the background.
    void indexFiles(const std::vector<TrackedFile> &tracked, std::vector<ScannedFile> &files, TextObserver onText);

    /// Waits until the cache is written.
    void waitForCache() const;

    const WordCounts &counts() const { return m_totals->counts; }
    const WordIndex &index() const { return m_totals->index; }

    // These free memory for the next step of the scan. What they free must not be used afterwards.
    void forgetCounts();
    /// Frees each file's FileWords::pairs.
    void forgetPairs();
    /// Frees each file's FileWords::sections and its regions.
    void forgetSections();

private:
    /// A file that the cache has and the repository no longer has.
    struct DeletedFile {
        std::string path;
        FileFacts facts;
    };
    /// A file that has to be read, because it is new or may have changed.
    struct PendingFile {
        std::size_t index = 0;
        FileStamp stamp;
        /// It is among the most recently changed files. Git may lack its text, so the cache keeps a copy.
        bool isRecent = false;
    };

    void save();
    void returnMemory() const;
    /// Gives the files their cached facts, and returns the cached files that have been deleted.
    std::vector<DeletedFile> loadCachedFacts();
    /// Discards all facts and counts, and reads every file.
    void countAll();
    /// Reads the changed files, or all of them if that is quicker. Throws TextUnavailable.
    void countChanges(const std::vector<DeletedFile> &deleted);
    /// Finds the files whose facts are out of date, and marks the `recentCount` latest of them as recent.
    std::vector<PendingFile> pendingFiles(std::size_t recentCount);
    /// Applies the cached facts to a file that has not changed.
    void reuseFacts(std::size_t index);
    /// Stores a copy of the text in the facts, unless the blob has the same text or too much is stored already.
    void keepText(FileFacts &facts, std::string_view text, const ObjectId &blob);

    /// Updates the facts, the counts and the index for these files. Throws TextUnavailable.
    void count(const std::vector<PendingFile> &pending, const std::vector<DeletedFile> &deleted);
    void assignIds(const std::vector<DeletedFile> &deleted);
    void countFile(const PendingFile &pending, CountUpdate &update, IndexerReaders &readers, unsigned worker);
    /// Adds a file's new text to its facts and to the index, and also to the counter unless the file is left out.
    void addText(ScannedFile &file, std::string_view text, WordCounter &counter, FileWordsReader &reader,
                 unsigned worker);
    /// Counts the names of all files and folders as one text, under the id `idOfNames`.
    void countNames(CountUpdate &update);
    /// Serves as CountUpdate::Reread.
    void reread(const std::vector<FileId> &ids, const FileRanks &ranks, WordCounter &counter,
                IndexerReaders &readers) const;

    const Repository &m_repository;
    const Lexicon &m_lexicon;
    CacheUse m_cacheUse;
    Progress m_progress;
    FactsFile m_factsFile;
    std::unique_ptr<Totals> m_totals = std::make_unique<Totals>();
    const std::vector<TrackedFile> *m_tracked = nullptr;
    std::vector<ScannedFile> *m_files = nullptr;
    TextObserver m_onText;
    /// An estimate, in bytes read, of the work that writing the cache would spare the next scan.
    std::atomic<std::size_t> m_unsavedWork = 0;
    /// The total size of all files' `keptText`.
    std::atomic<std::size_t> m_keptSize = 0;
    /// This is the last member, so that its thread ends before the others are destroyed.
    std::future<void> m_saving;
};

} // namespace stet
