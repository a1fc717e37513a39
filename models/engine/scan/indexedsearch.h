#pragma once

#include "engine/scan/filesearch.h"
#include "engine/scan/reopenedfile.h"
#include "engine/scan/searcher.h"

namespace stet {

/// Looks in each indexed file for just the names and typos that the index says it may hold.
class IndexedSearch {
public:
    /// Asks the index. Throws Cancelled.
    IndexedSearch(const Searcher::Job &job, const Searcher::Wanted &wanted, const UseFinders &useFinders,
                  const std::stop_token &stop);

    /// Any thread may call it, each with a reader of its own.
    Searcher::Found searchFile(std::size_t index, FileReader &reader) const;

private:
    struct Typo {
        const OccurrenceFinder::Probe *probe = nullptr;
        Digest digest = 0;
    };

    /// What one file may hold.
    struct Leads {
        /// Of those names, and of the changes that they take part in. Zero if there are none.
        Digest ofNames = 0;
        /// The indexes of the queries for those typos.
        std::vector<std::uint32_t> typos;
    };

    void findFilesOfNames(const UseFinder::Changes &changes, const std::stop_token &stop);
    void findFilesOfTypos(const OccurrenceFinder::Probes &probes, const std::stop_token &stop);
    OccurrencesByTypo findOccurrences(std::size_t index, ReopenedFile &reopened) const;

    Searcher::Job m_job;
    const UseFinders &m_useFinders;
    std::vector<WordQuery> m_typoQueries;
    /// One for each of those queries.
    std::vector<Typo> m_typos;
    /// In the order of the files.
    std::vector<Leads> m_leads;
};

} // namespace stet
