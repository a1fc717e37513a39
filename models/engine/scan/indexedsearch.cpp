#include "engine/scan/indexedsearch.h"

#include "engine/links/fields.h"
#include "engine/scan/occurrences.h"
#include "engine/scan/reopenedfile.h"

namespace stet {

IndexedSearch::IndexedSearch(const Searcher::Job &job, const Searcher::Wanted &wanted, const UseFinders &useFinders,
                             const std::stop_token &stop)
    : m_job(job)
    , m_useFinders(useFinders)
    , m_leads(job.files.size())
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
    std::vector<Name> names;
    for (const auto &[text, name] : byText) {
        m_nameQueries.push_back(WordQuery::ofName(text));
        names.push_back(name);
    }
    m_job.finder.forEachMatch(m_nameQueries, stop, [&](FileIndex file, std::uint32_t query) {
        // A new name matters only in the files that Stet changes.
        if (!names[query].isOld && m_job.files[file].leftOut)
            return;
        m_leads[file].ofNames += names[query].digest;
        if (!m_job.files[file].facts.words.sections.empty())
            m_leads[file].names.push_back(query);
    });
}

void IndexedSearch::findFilesOfTypos(const EchoFinder::Probes &probes, const std::stop_token &stop)
{
    for (const EchoFinder::Probe &probe : probes) {
        std::ranges::move(WordQuery::ofProbe(probe), std::back_inserter(m_typoQueries));
        m_typos.resize(m_typoQueries.size(), {&probe, digestOfValues(probe)});
    }
    m_job.finder.forEachMatch(m_typoQueries, stop,
                              [this](FileIndex file, std::uint32_t query) { m_leads[file].typos.push_back(query); });
}

std::vector<Range> IndexedSearch::stretchesFor(ReopenedFile &file, const std::vector<WordQuery> &queries,
                                               std::span<const std::uint32_t> indexes)
{
    std::vector<std::span<const WordKey>> groups(indexes.size());
    std::ranges::transform(indexes, groups.begin(),
                           [&](std::uint32_t index) { return std::span(queries[index].words); });
    return file.stretchesWith(groups);
}

Searcher::Found IndexedSearch::searchFile(std::size_t index, FileReader &reader) const
{
    const ScannedFile &file = m_job.files[index];
    const Digest ofNames = m_leads[index].ofNames;
    const std::vector<std::uint32_t> &typos = m_leads[index].typos;
    if (ofNames == 0 && typos.empty())
        return {};

    ReopenedFile reopened(file, reader, m_job.cache);
    const auto findUses = [&] {
        return m_useFinders.usesIn(file, reopened.source(),
                                   stretchesFor(reopened, m_nameQueries, m_leads[index].names));
    };
    const auto findEchoes = [&] {
        EchoFinder::Probes probes;
        for (const std::uint32_t typo : typos)
            probes.insert(*m_typos[typo].probe);
        return echoesInFile(file, true, EchoFinder(probes), reopened.source(),
                            stretchesFor(reopened, m_typoQueries, typos));
    };

    const Digest ofFile = mixBits(file.digestOfInputs(), file.digestOfStanding());
    Searcher::Found found;
    if (ofNames != 0 && file.mayUseNames())
        found.uses = m_job.cache.resultFor(digestOf("uses", mixBits(ofFile, ofNames)), file.path, findUses);
    Digest ofTypos = 0;
    for (const std::uint32_t typo : typos)
        ofTypos += m_typos[typo].digest;
    if (!typos.empty())
        found.echoes = m_job.cache.resultFor(digestOf("echoes", mixBits(ofFile, ofTypos)), file.path, findEchoes);
    return found;
}

} // namespace stet
