#pragma once

#include "engine/scan/filesearch.h"
#include "engine/scan/reopenedfile.h"
#include "engine/scan/searcher.h"

namespace stet {

/// The part of Searcher for the files that are in the index. Each is searched only for the names and typos that the
/// index says it may hold, and is opened only if that result is not cached.
class IndexedSearch {
public:
    /// Queries the index for all that is wanted. Throws Cancelled.
    IndexedSearch(const Searcher::Job &job, const Searcher::Wanted &wanted, const UseFinders &useFinders,
                  const std::stop_token &stop);

    /// Any thread may call it, each with a reader of its own.
    Searcher::Found searchFile(std::size_t index, FileReader &reader) const;

private:
    struct Typo {
        const OccurrenceFinder::TypoQuery *typoQuery = nullptr;
        Digest digest = 0;
    };

    /// The names and typos that one file may hold.
    struct Candidates {
        /// A digest of those names and of the changes that they take part in. It is zero if there are none.
        Digest namesCacheKey = 0;
        /// Indexes into `m_typoQueries`.
        std::vector<std::uint32_t> typos;
    };

    void findFilesOfNames(const UseFinder::Changes &changes, const std::stop_token &stop);
    void findFilesOfTypos(const OccurrenceFinder::TypoQueries &typoQueries, const std::stop_token &stop);
    OccurrencesByTypo findOccurrences(std::size_t index, ReopenedFile &reopened) const;

    Searcher::Job m_job;
    const UseFinders &m_useFinders;
    std::vector<WordQuery> m_wordQueries;
    /// The typo that each of those queries is for.
    std::vector<Typo> m_typos;
    /// Indexed by FileIndex.
    std::vector<Candidates> m_candidates;
};

} // namespace stet
