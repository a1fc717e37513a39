#include "engine/scan/unindexedsearch.h"

#include "engine/base/system.h"
#include "engine/links/fields.h"
#include "engine/scan/filesearch.h"

namespace stet {

UnindexedSearch::UnindexedSearch(const Repository &repository, ResultCache &cache, const Searcher::Wanted &wanted,
                                 const UseFinders &useFinders)
    : m_repository(repository)
    , m_cache(cache)
    , m_wantedCacheKey(digestOfValues(wanted.changes, wanted.typos))
    , m_useFinders(useFinders)
    , m_occurrences(wanted.typos)
    , m_readers(workerCount(), FileReader(repository.root()))
    , m_repositories(workerCount())
{
}

Searcher::Found UnindexedSearch::searchText(const ScannedFile &file, std::string_view text) const
{
    SourceOnDemand source(file.path, text);
    const std::array whole{Range{0, text.size()}};
    return {m_useFinders.usesIn(file, source), occurrencesInFile(file, false, m_occurrences, source, whole),
            FileHints::keysOf(file.path, text)};
}

Searcher::Found UnindexedSearch::searchOther(const ScannedFile &file, unsigned worker)
{
    const std::optional<std::string_view> text = m_readers[worker].read(file);
    return text ? searchText(file, *text) : Searcher::Found();
}

Searcher::Found UnindexedSearch::searchTextOrBytes(const ScannedFile &file, unsigned worker)
{
    const bool mayBeText = !file.isLeftOutAs(LeftOut::Binary, LeftOut::TooLarge);
    if (const std::optional<std::string_view> text = mayBeText ? m_readers[worker].read(file) : std::nullopt)
        return searchText(file, *text);
    Searcher::Found found;
    const auto addBytes = [&](std::string_view bytes) {
        m_occurrences.addOccurrencesInData(file.path, bytes, Occurrence::Kind::Binary, found.occurrences);
    };
    if (file.suppliedBytes)
        addBytes(*file.suppliedBytes);
    else
        forEachPartOfBytes(m_repository.pathOf(file.path), addBytes);
    return found;
}

Searcher::Found UnindexedSearch::searchTracked(const ScannedFile &file, const TrackedFile &tracked, unsigned worker)
{
    const auto cacheKeyFor = [&](Digest version) {
        return digestOfValues(std::string_view("unindexed"), m_wantedCacheKey, file.path, version, file.encoding,
                              file.searchCacheKey());
    };
    if (!tracked.skipsWorkTree) {
        if (file.isLeftOutAs(LeftOut::Absent))
            return {};
        const bool mayBeCached = !file.suppliedBytes && !file.isLeftOutAs(LeftOut::Unreadable);
        const Digest stamp = mayBeCached ? settledStampOf(m_repository.pathOf(file.path)).value : 0;
        const auto search = [&] { return searchTextOrBytes(file, worker); };
        return stamp == 0 ? search() : m_cache.resultFor(cacheKeyFor(stamp), file.path, search);
    }
    // The file is outside the sparse checkout, so its blob is searched.
    if (!tracked.entry.isRegular())
        return {};
    if (!m_repositories[worker])
        m_repositories[worker].emplace(m_repository);
    const Repository &repository = *m_repositories[worker];
    if (!repository.hasObject(tracked.entry.id)) {
        m_lacksFiles = true;
        return {};
    }
    return m_cache.resultFor(cacheKeyFor(digestOf(tracked.entry.id)), file.path, [&] {
        ScannedFile stored{static_cast<const WorkFile &>(file)};
        stored.suppliedBytes = repository.blob(tracked.entry.id);
        stored.leftOut = LeftOut{file.path, leftOutByPath(file.path).value_or(LeftOut::Absent)};
        return searchTextOrBytes(stored, worker);
    });
}

} // namespace stet
