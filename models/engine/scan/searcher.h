#pragma once

#include "engine/links/grouping.h"
#include "engine/scan/cache.h"
#include "engine/scan/census.h"
#include "engine/scan/otherfiles.h"

#include <future>

namespace stet {

/// The third pass: finds the other ends of links in every file, untracked and left-out ones too. Reads only the files
/// that an earlier search did not have, and those that may hold something that it did not look for.
class Searcher {
public:
    struct Wanted {
        UseFinder::Changes changes;
        EchoFinder::Probes typos;
    };

    Searcher(const Repository &repository, Progress progress)
        : m_repository(repository)
        , m_progress(std::move(progress))
    {
    }

    /// Has git list the untracked and the changed files meanwhile.
    void prepare();
    void waitForListing() const;
    /// Goes by, and renews, what this cache has under the variant, if there is one. The result lasts as long as this.
    /// Has the census forget its words.
    RepositorySearch search(const std::vector<TrackedFile> &tracked, const std::vector<ScannedFile> &files,
                            Census &census, const Wanted &wanted, const ScanCache &cache,
                            std::optional<std::uint64_t> variant);

private:
    struct Ends {
        bool isEmpty() const { return uses.empty() && echoes.empty(); }

        UsesByName uses;
        EchoesByTypo echoes;
    };
    /// Each is null if it is empty.
    struct Found {
        std::unique_ptr<Ends> ends;
        std::unique_ptr<FileHints> hints;
    };
    class Finders;
    class Difference;
    class Pass;

    void dropWhatWorkFilesHave(const std::vector<ScannedFile> &files);
    void offerReading(const std::vector<ScannedFile> &files, RepositorySearch &search) const;
    static void gather(const std::vector<ScannedFile> &files, const std::vector<Found> &found,
                       RepositorySearch &search);

    const Repository &m_repository;
    Progress m_progress;
    OtherFiles m_others;
    /// In the order of the files. Members, as is the next, so that cancelling does not wait for them.
    std::vector<Found> m_inTracked, m_inUntracked, m_inHead;
    EchoesByTypo m_inPaths;
    std::future<OtherFiles> m_listing;
};

} // namespace stet
