#pragma once

#include "engine/scan/filesearch.h"
#include "engine/scan/searcher.h"

namespace stet {

/// Looks for all that is wanted in a file of which the first pass has no text. Workers may search at once.
class UnindexedSearch {
public:
    UnindexedSearch(const Repository &repository, ResultCache &cache, const Searcher::Wanted &wanted,
                    const UseFinders &useFinders);

    /// One that is binary, too large, behind a filter, or not checked out.
    Searcher::Found searchTracked(const ScannedFile &file, const TrackedFile &tracked, unsigned worker);
    /// An untracked file, or HEAD's version of a changed one.
    Searcher::Found searchOther(const ScannedFile &file, unsigned worker);

    const OccurrenceFinder &occurrenceFinder() const { return m_occurrences; }
    /// A partial clone has not downloaded one of the files.
    bool lacksFiles() const { return m_lacksFiles; }

private:
    Searcher::Found searchText(const ScannedFile &file, std::string_view text) const;
    Searcher::Found searchTextOrBytes(const ScannedFile &file, unsigned worker);

    const Repository &m_repository;
    ResultCache &m_cache;
    Digest m_digestOfWanted;
    const UseFinders &m_useFinders;
    OccurrenceFinder m_occurrences;
    std::vector<FileReader> m_readers;
    std::vector<std::optional<Repository>> m_repositories;
    std::atomic<bool> m_lacksFiles = false;
};

} // namespace stet
