#pragma once

#include "engine/scan/filesearch.h"
#include "engine/scan/searcher.h"

namespace stet {

/// The part of Searcher for the files that are not in the index. Each is searched for all wanted names and typos.
/// Several workers may use it at once.
class UnindexedSearch {
public:
    UnindexedSearch(const Repository &repository, ResultCache &cache, const Searcher::Wanted &wanted,
                    const UseFinders &useFinders);

    /// Searches a tracked file that is binary, too large, behind a git filter, or not checked out.
    Searcher::Found searchTracked(const ScannedFile &file, const TrackedFile &tracked, unsigned worker);
    /// Searches one of the OtherFiles.
    Searcher::Found searchOther(const ScannedFile &file, unsigned worker);

    const OccurrenceFinder &occurrenceFinder() const { return m_occurrences; }
    /// Whether a file could not be searched because a partial clone has not downloaded it.
    bool lacksFiles() const { return m_lacksFiles; }

private:
    Searcher::Found searchText(const ScannedFile &file, std::string_view text) const;
    Searcher::Found searchTextOrBytes(const ScannedFile &file, unsigned worker);

    const Repository &m_repository;
    ResultCache &m_cache;
    Digest m_wantedCacheKey;
    const UseFinders &m_useFinders;
    OccurrenceFinder m_occurrences;
    std::vector<FileReader> m_readers;
    std::vector<std::optional<Repository>> m_repositories;
    std::atomic<bool> m_lacksFiles = false;
};

} // namespace stet
