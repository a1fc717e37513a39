#pragma once

#include "engine/cache/resultcache.h"
#include "engine/links/grouping.h"
#include "engine/scan/filefinder.h"
#include "engine/scan/otherfiles.h"
#include "engine/scan/progress.h"

#include <future>

namespace stet {

/// Finds the other ends of links in every file, untracked and left-out ones too. Of the files that are indexed, it
/// opens only those that the index names.
class Searcher {
public:
    struct Wanted {
        UseFinder::Changes changes;
        OccurrenceFinder::Probes typos;
    };

    /// The tracked and the scanned files are in the same order.
    struct Job {
        const std::vector<TrackedFile> &tracked;
        const std::vector<ScannedFile> &files;
        const FileFinder &finder;
        ResultCache &cache;
        /// Is called when the index has named the files, so that what it went by can make room for what they hold.
        std::function<void()> onFilesChosen;
    };

    /// A commit is searched by itself: the untracked files, and what only HEAD has, are no part of it.
    enum class Subject : std::uint8_t { WorkTree, Commit };

    Searcher(const Repository &repository, Subject subject, Progress progress)
        : m_repository(repository)
        , m_subject(subject)
        , m_progress(std::move(progress))
    {
    }

    /// Has git list the untracked and the changed files meanwhile.
    void prepare();
    void waitForListing() const;
    /// The result lasts as long as this and all that the job refers to.
    RepositorySearch search(const Job &job, const Wanted &wanted);

    struct Found {
        UsesByName uses;
        OccurrencesByTypo occurrences;
        /// Of a file that is not indexed.
        std::vector<WordKey> hints;
    };

private:
    /// In the order of the files, and null where nothing is found.
    using FoundByFile = std::vector<std::unique_ptr<Found>>;

    void searchPaths(const std::vector<ScannedFile> &files, const OccurrenceFinder &finder);
    void dropWhatWorkFilesHave(const std::vector<ScannedFile> &files);
    void gather(const std::vector<ScannedFile> &files, const FoundByFile &found, RepositorySearch &search);
    void offerFiles(const Job &job, RepositorySearch &search) const;

    const Repository &m_repository;
    Subject m_subject;
    Progress m_progress;
    OtherFiles m_others;
    // These are members so that cancelling does not wait until they are freed.
    FoundByFile m_inTracked, m_inUntracked, m_inHead;
    OccurrencesByTypo m_inPaths;
    /// Of the files that are not indexed.
    std::unordered_map<WordKey, std::vector<std::string_view>> m_pathsByHint;
    std::future<OtherFiles> m_listing;
};

STET_FIELDS(Searcher::Found, uses, occurrences, hints)

} // namespace stet
