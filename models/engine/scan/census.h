#pragma once

#include "engine/scan/cache.h"
#include "engine/scan/progress.h"
#include "engine/scan/recount.h"
#include "engine/scan/scannedfile.h"

#include <future>

namespace stet {

/// The first pass: gives each file its facts and counts the repository's words. Reads only the files that have
/// changed since the cache was written, and the texts that they had then.
class Census {
public:
    /// Begins to read the cache.
    Census(const Repository &repository, const Lexicon &lexicon, const ScanCache &cache, Progress progress);

    /// The tracked and the scanned files are in the same order. Leaves out those that their content rules out.
    void take(const std::vector<TrackedFile> &tracked, std::vector<ScannedFile> &files);

    void waitForCache() const;

    const Vocabulary &vocabulary() const { return m_vocabulary; }
    /// Makes room for the third pass. Nothing of the vocabulary may be used afterwards.
    void forgetWords();

private:
    /// A file as the cache has it.
    using Record = std::pair<std::string, FileFacts>;
    /// A file that has to be read.
    struct Pending {
        std::size_t index = 0;
        FileStamp stamp;
        /// It is among the last to be changed, so that git may lack its text.
        bool isRecent = false;
    };
    class Texts;

    void load();
    void save() const;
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
    void examine(ScannedFile &file, std::string_view text, WordCounter &counter, unsigned worker) const;
    void keepText(FileFacts &facts, std::string_view text, const ObjectId &blob);
    void countNames(Recount &recount);
    void reread(const std::vector<FileId> &ids, const FileRanks &ranks, WordCounter &counter, Texts &texts) const;

    const Repository &m_repository;
    const Lexicon &m_lexicon;
    const ScanCache &m_cache;
    Progress m_progress;
    Vocabulary m_vocabulary{m_lexicon};
    /// The stems of all paths, as they were counted.
    Bytes m_names;
    /// The part of the cache that the vocabulary and the facts point into.
    Bytes m_mapped;
    /// Until the files adopt them.
    std::vector<Record> m_records;
    const std::vector<TrackedFile> *m_tracked = nullptr;
    std::vector<ScannedFile> *m_files = nullptr;
    /// The bytes of work that writing the cache would spare the next scan.
    std::atomic<std::size_t> m_work = 0;
    std::atomic<std::size_t> m_keptSize = 0;
    /// Last, since it fills the others.
    std::future<void> m_loading;
};

} // namespace stet
