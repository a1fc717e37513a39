#pragma once

#include "engine/scan/factsfile.h"
#include "engine/scan/progress.h"
#include "engine/scan/recount.h"

#include <future>

namespace stet {

/// The first pass: gives each file its facts, and counts and indexes the repository's words. Reads only the files that
/// have changed since the cache was written, and the texts that they had then.
class Indexer {
public:
    enum class CacheUse : std::uint8_t { None, WriteOnly, ReadAndWrite };
    /// Is called on any worker with each text that is counted, so that others need not read the file again.
    using TextObserver = std::function<void(ScannedFile &, const SourceText &)>;

    Indexer(const Repository &repository, const Lexicon &lexicon, CacheUse cacheUse, Progress progress);

    /// The tracked and the scanned files are in the same order. Leaves out those that their content rules out.
    void take(const std::vector<TrackedFile> &tracked, std::vector<ScannedFile> &files, TextObserver onText);

    /// The cache is written meanwhile.
    void waitForCache() const;

    const WordCounts &counts() const { return m_totals->counts; }
    const WordIndex &index() const { return m_totals->index; }
    // Each makes room for the next step of a scan, and nothing may use what it names afterwards.
    void forgetCounts();
    void forgetPairs();
    void forgetSections();

private:
    /// A file that the cache has and the repository no longer has.
    using Record = std::pair<std::string, FileFacts>;
    /// A file that has to be read.
    struct Pending {
        std::size_t index = 0;
        FileStamp stamp;
        /// It is among the last to be changed, so that git may lack its text.
        bool isRecent = false;
    };
    class Texts;

    void save();
    void returnMemory() const;
    /// Gives the files their cached facts, and returns the records of those that are gone.
    std::vector<Record> adoptRecords();
    /// Forgets all facts, and reads every file.
    void countAll();
    /// These two throw Uncountable if a text is not to be had as it was counted.
    void countChanges(const std::vector<Record> &gone);
    void count(const std::vector<Pending> &pending, const std::vector<Record> &gone);
    std::vector<Pending> pendingFiles(std::size_t recentCount);
    void giveIds(const std::vector<Record> &gone);
    void countFile(const Pending &pending, Recount &recount, Texts &texts, unsigned worker);
    void examine(ScannedFile &file, std::string_view text, WordCounter &counter, FileWordsReader &reader,
                 unsigned worker);
    void keepText(FileFacts &facts, std::string_view text, const ObjectId &blob);
    void countNames(Recount &recount);
    void reread(const std::vector<FileId> &ids, const FileRanks &ranks, WordCounter &counter, Texts &texts) const;

    const Repository &m_repository;
    const Lexicon &m_lexicon;
    CacheUse m_cacheUse;
    Progress m_progress;
    FactsFile m_factsFile;
    std::unique_ptr<Totals> m_totals = std::make_unique<Totals>();
    const std::vector<TrackedFile> *m_tracked = nullptr;
    std::vector<ScannedFile> *m_files = nullptr;
    TextObserver m_onText;
    /// The bytes of work that writing the cache would spare the next scan.
    std::atomic<std::size_t> m_work = 0;
    std::atomic<std::size_t> m_keptSize = 0;
    /// Last, since it uses the others.
    std::future<void> m_saving;
};

} // namespace stet
