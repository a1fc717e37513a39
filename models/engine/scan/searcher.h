#pragma once

#include "engine/cache/resultcache.h"
#include "engine/links/grouping.h"
#include "engine/scan/filefinder.h"
#include "engine/scan/otherfiles.h"
#include "engine/scan/progress.h"

#include <future>

namespace stet {

class UnindexedSearch;

/// Searches the whole repository for the names and typos that linking asks about, including untracked and left-out
/// files. IndexedSearch handles the files that are in the index, and UnindexedSearch the others.
class Searcher {
public:
    /// The names and the typos to search for.
    struct Wanted {
        UseFinder::Changes changes;
        OccurrenceFinder::TypoQueries typos;
    };

    /// `tracked` and `files` are in the same order.
    struct Job {
        const std::vector<TrackedFile> &tracked;
        const std::vector<ScannedFile> &files;
        const FileFinder &finder;
        ResultCache &cache;
        /// Is called once the index has been queried, so that the caller can free the files' filters before the search
        /// needs the memory.
        std::function<void()> onFilesChosen;
    };

    /// What is scanned. For a commit, the OtherFiles of the work tree are not searched.
    enum class Subject : std::uint8_t { WorkTree, Commit };

    Searcher(const Repository &repository, Subject subject, Progress progress)
        : m_repository(repository)
        , m_subject(subject)
        , m_progress(std::move(progress))
    {
    }

    /// Starts listing the OtherFiles in the background. Calling it early is optional, and saves time.
    void prepare();
    void waitForListing() const;
    /// The result points into this object and into all that the job refers to, so those have to outlive it.
    RepositorySearch search(const Job &job, const Wanted &wanted);

    /// What was found in one file.
    struct Found {
        UsesByName uses;
        OccurrencesByTypo occurrences;
        /// The keys of its FileHints, if the file is not indexed.
        std::vector<WordKey> hints;
    };

private:
    /// Has one element for each file, which is null if nothing was found in it.
    using FoundByFile = std::vector<std::unique_ptr<Found>>;

    void searchPaths(const std::vector<ScannedFile> &files, const OccurrenceFinder &finder);
    void searchOtherFiles(const std::vector<ScannedFile> &files, UnindexedSearch &unindexed);
    void dropRedundantInHead(const std::vector<ScannedFile> &files);
    /// Adds what was found in these files to the search.
    void gather(const std::vector<ScannedFile> &files, const FoundByFile &found, RepositorySearch &search);
    /// Sets the callbacks through which the rules for links read files and query the index.
    void setFileAccess(const Job &job, RepositorySearch &search) const;

    const Repository &m_repository;
    Subject m_subject;
    Progress m_progress;
    OtherFiles m_others;
    // These are members rather than locals, so that a cancelled search returns without waiting for them to be freed.
    FoundByFile m_inTracked, m_inUntracked, m_inHead;
    OccurrencesByTypo m_inPaths;
    /// The hints of the files that are not indexed.
    std::unordered_map<WordKey, std::vector<std::string_view>> m_pathsByHint;
    std::future<OtherFiles> m_listing;
};

STET_FIELDS(Searcher::Found, uses, occurrences, hints)

} // namespace stet
