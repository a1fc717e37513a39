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
    std::vector<WordQuery> queries;
    std::vector<Name> names;
    for (const auto &[text, name] : byText) {
        queries.push_back(WordQuery::ofName(text));
        names.push_back(name);
    }
    m_job.finder.forEachMatch(queries, stop, [&](FileIndex file, std::uint32_t query) {
        // A new name matters only in the files that Stet changes.
        if (names[query].isOld || !m_job.files[file].leftOut)
            m_leads[file].ofNames += names[query].digest;
    });
}

void IndexedSearch::findFilesOfTypos(const EchoFinder::Probes &probes, const std::stop_token &stop)
{
    std::vector<WordQuery> queries;
    for (const EchoFinder::Probe &probe : probes) {
        std::ranges::move(WordQuery::ofProbe(probe), std::back_inserter(queries));
        m_typos.resize(queries.size(), {&probe, digestOfValues(probe)});
    }
    m_job.finder.forEachMatch(queries, stop,
                              [this](FileIndex file, std::uint32_t query) { m_leads[file].typos.push_back(query); });
}

/// One that stands near each of the probe's places in the file, and in few other places.
WordKey IndexedSearch::surestWordOf(const EchoFinder::Probe &probe, const ScannedFile &file) const
{
    const std::vector<WordKey> words = WordQuery::ofProbe(probe).front().words;
    // A test may have the first word with only some of the others.
    return m_job.finder.rarestOf(
        std::span(words).first(file.facts.isOfTests ? std::min<std::size_t>(words.size(), 1) : words.size()));
}

Searcher::Found IndexedSearch::searchFile(std::size_t index, FileReader &reader) const
{
    const ScannedFile &file = m_job.files[index];
    const Digest ofNames = m_leads[index].ofNames;
    const std::vector<std::uint32_t> &typos = m_leads[index].typos;
    if (ofNames == 0 && typos.empty())
        return {};

    ReopenedFile reopened(file, reader, m_job.cache);
    std::optional<ParsedText> parsed;
    const SourceOnDemand source
        = [&]() -> const ParsedText & { return parsed ? *parsed : parsed.emplace(file.path, reopened.text()); };
    const auto findUses = [&] { return m_useFinders.usesIn(file, reopened.text(), source); };
    const auto findEchoes = [&] {
        EchoFinder::Probes probes;
        std::vector<WordKey> words;
        for (const std::uint32_t typo : typos) {
            const EchoFinder::Probe &probe = *probes.insert(*m_typos[typo].probe).first;
            if (!file.facts.words.sections.empty())
                words.push_back(surestWordOf(probe, file));
        }
        return echoesInFile(file, true, EchoFinder(probes), reopened.text(), reopened.stretchesWith(words), source);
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
