#include "engine/scan/indexedsearch.h"

#include "engine/links/fields.h"
#include "engine/scan/filesearch.h"
#include "engine/scan/reopenedfile.h"

namespace stet {

IndexedSearch::IndexedSearch(const Searcher::Job &job, const Searcher::Wanted &wanted, const UseFinders &useFinders,
                             const std::stop_token &stop)
    : m_job(job)
    , m_useFinders(useFinders)
    , m_candidates(job.files.size())
{
    findFilesOfNames(wanted.changes, stop);
    findFilesOfTypos(wanted.typos, stop);
}

void IndexedSearch::findFilesOfNames(const UseFinder::Changes &changes, const std::stop_token &stop)
{
    struct Name {
        Digest digest = 0;
        bool isOld = false;
    };
    std::unordered_map<std::string_view, Name> byText;
    for (const UseFinder::Change &change : changes) {
        Name &old = byText[change.oldName];
        old = {digestOfValues(old.digest, change), true};
    }
    for (const UseFinder::Change &change : changes) {
        if (!change.newName.empty())
            byText.try_emplace(change.newName, digestOf(change.newName));
    }
    std::vector<WordQuery> queries;
    std::vector<Name> names;
    for (const auto &[text, name] : byText) {
        queries.push_back(WordQuery::ofName(text));
        names.push_back(name);
    }
    m_job.finder.forEachMatch(queries, stop, [&](FileIndex file, std::uint32_t query) {
        // A new name matters only in the files that Stet changes.
        if (names[query].isOld || !m_job.files[file].leftOut)
            m_candidates[file].namesCacheKey += names[query].digest;
    });
}

void IndexedSearch::findFilesOfTypos(const OccurrenceFinder::TypoQueries &typoQueries, const std::stop_token &stop)
{
    for (const OccurrenceFinder::TypoQuery &typoQuery : typoQueries) {
        std::ranges::move(WordQuery::ofTypo(typoQuery), std::back_inserter(m_wordQueries));
        m_typos.resize(m_wordQueries.size(), {&typoQuery, digestOfValues(typoQuery)});
    }
    m_job.finder.forEachMatch(m_wordQueries, stop, [this](FileIndex file, std::uint32_t query) {
        m_candidates[file].typos.push_back(query);
    });
}

OccurrencesByTypo IndexedSearch::findOccurrences(std::size_t index, ReopenedFile &reopened) const
{
    // Only the typo queries that the index gave for this file are tried. Another one could match in code, whose pairs
    // are not indexed, and the result would then depend on what else is searched for.
    OccurrenceFinder::TypoQueries typoQueries;
    std::vector<std::span<const WordKey>> words;
    for (const std::uint32_t query : m_candidates[index].typos) {
        typoQueries.insert(*m_typos[query].typoQuery);
        words.emplace_back(m_wordQueries[query].words);
    }
    return occurrencesInFile(m_job.files[index], true, OccurrenceFinder(typoQueries), reopened.source(),
                             reopened.stretchesWith(words));
}

Searcher::Found IndexedSearch::searchFile(std::size_t index, FileReader &reader) const
{
    const ScannedFile &file = m_job.files[index];
    const auto &[namesCacheKey, typos] = m_candidates[index];
    const Digest fileCacheKey = mixBits(file.cacheKey(), file.searchCacheKey());
    ReopenedFile reopened(file, reader, m_job.cache);
    Searcher::Found found;
    if (namesCacheKey != 0 && file.mayUseNames()) {
        found.uses = m_job.cache.resultFor(digestOf("uses", mixBits(fileCacheKey, namesCacheKey)), file.path,
                                           [&] { return m_useFinders.usesIn(file, reopened.source()); });
    }
    Digest typosCacheKey = 0;
    for (const std::uint32_t query : typos)
        typosCacheKey += m_typos[query].digest;
    if (!typos.empty()) {
        found.occurrences = m_job.cache.resultFor(digestOf("occurrences", mixBits(fileCacheKey, typosCacheKey)),
                                                  file.path, [&] { return findOccurrences(index, reopened); });
    }
    return found;
}

} // namespace stet
