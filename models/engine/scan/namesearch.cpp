#include "engine/scan/namesearch.h"

#include "engine/base/system.h"
#include "engine/scan/factsfile.h"
#include "engine/scan/filefinder.h"

namespace stet {

namespace {

/// For each tracked file, whether the cache shows that it lacks all the names. Throws DamagedBytes.
std::vector<char> filesRuledOut(const Repository &repository, const std::vector<TrackedFile> &tracked,
                                const UseFinder::Changes &changes, const std::stop_token &stop)
{
    std::vector<char> isRuledOut(tracked.size());
    FactsFile cache(repository);
    Totals totals;
    if (!cache.readTotals(totals))
        return isRuledOut;
    std::vector<ScannedFile> files(tracked.size());
    cache.forEachFile([&](std::string_view path, FileFacts facts) {
        if (const TrackedFile *file = findTracked(tracked, path))
            files[std::size_t(file - tracked.data())].facts = std::move(facts);
    });
    // All unchanged files are ruled out first, and those that match a query are then taken back in.
    parallelFor(files.size(), stop, [&](std::size_t i, unsigned) {
        const FileFacts &facts = files[i].facts;
        isRuledOut[i]
            = char(facts.isIndexed && facts.stamp != 0 && facts.stamp == stampOf(repository.pathOf(tracked[i].path)));
    });
    std::vector<WordQuery> queries;
    for (const UseFinder::Change &change : changes) {
        queries.push_back(WordQuery::ofName(change.oldName));
        if (!change.newName.empty())
            queries.push_back(WordQuery::ofName(change.newName));
    }
    FileFinder(totals.index, files).forEachMatch(queries, stop, [&](FileIndex file, std::uint32_t) {
        isRuledOut[file] = 0;
    });
    return isRuledOut;
}

} // namespace

std::vector<std::size_t> filesThatMayHoldNames(const Repository &repository, const std::vector<TrackedFile> &tracked,
                                               const UseFinder::Changes &changes, bool usesCache,
                                               const std::stop_token &stop)
{
    std::vector<char> isRuledOut(tracked.size());
    try {
        if (usesCache)
            isRuledOut = filesRuledOut(repository, tracked, changes, stop);
    } catch (const DamagedBytes &) {
        return filesThatMayHoldNames(repository, tracked, changes, false, stop);
    }
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < tracked.size(); ++i) {
        if (isRuledOut[i] == 0 && !tracked[i].skipsWorkTree)
            indexes.push_back(i);
    }
    return indexes;
}

} // namespace stet
