#pragma once

#include "engine/scan/searcher.h"

namespace stet {

/// Looks in each indexed file for just the names and typos that the index says it may hold.
class IndexedSearch {
public:
    /// Asks the index. Throws Cancelled.
    IndexedSearch(const Searcher::Job &job, const Searcher::Wanted &wanted, const std::stop_token &stop);

    /// Any thread may call it, each with a reader of its own.
    Searcher::Found searchFile(std::size_t index, FileReader &reader) const;

private:
    struct Name {
        std::string_view text;
        /// Those of which it is the old name.
        std::vector<const UseFinder::Change *> changes;
        bool isNew = false;
        Digest digest = 0;
        WordKey rarestWord = 0;
    };

    struct Typo {
        const EchoFinder::Probe *probe = nullptr;
        Digest digest = 0;
        WordKey firstWord = 0;
    };

    /// For each file, the indexes of some names or typos.
    class ListsByFile {
    public:
        ListsByFile() = default;
        /// `subjects` has the name or typo of each query. Those of one follow each other.
        ListsByFile(const std::vector<FileIndexes> &byQuery, const std::vector<std::uint32_t> &subjects,
                    std::size_t fileCount);

        std::span<const std::uint32_t> of(std::size_t file) const
        {
            return std::span(m_subjects).subspan(m_ranges[file].begin, m_ranges[file].size());
        }

    private:
        std::vector<Range> m_ranges;
        std::vector<std::uint32_t> m_subjects;
    };

    void findFilesOfNames(const UseFinder::Changes &changes, const std::stop_token &stop);
    void findFilesOfTypos(const EchoFinder::Probes &probes, const std::stop_token &stop);
    std::vector<const Name *> namesFor(std::size_t index) const;
    static UseFinder::Changes changesFor(const ScannedFile &file, std::span<const Name *const> names);

    Searcher::Job m_job;
    std::vector<Name> m_names;
    std::vector<Typo> m_typos;
    ListsByFile m_namesByFile, m_typosByFile;
};

} // namespace stet
