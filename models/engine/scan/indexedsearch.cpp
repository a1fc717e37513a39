#include "engine/scan/indexedsearch.h"

#include "engine/links/fields.h"
#include "engine/scan/occurrences.h"
#include "engine/scan/reopenedfile.h"

namespace stet {

IndexedSearch::ListsByFile::ListsByFile(const std::vector<FileIndexes> &byQuery,
                                        const std::vector<std::uint32_t> &subjects, std::size_t fileCount)
    : m_ranges(fileCount)
{
    for (const std::size_t file : byQuery | std::views::join)
        ++m_ranges[file].end;
    std::size_t total = 0;
    for (Range &range : m_ranges) {
        const std::size_t count = range.end;
        range = {total, total};
        total += count;
    }
    m_subjects.resize(total);
    for (const auto &[files, subject] : std::views::zip(byQuery, subjects)) {
        for (const std::size_t file : files) {
            Range &range = m_ranges[file];
            if (range.size() == 0 || m_subjects[range.end - 1] != subject)
                m_subjects[range.end++] = subject;
        }
    }
}

IndexedSearch::IndexedSearch(const Searcher::Job &job, const Searcher::Wanted &wanted, const std::stop_token &stop)
    : m_job(job)
{
    findFilesOfNames(wanted.changes, stop);
    findFilesOfTypos(wanted.typos, stop);
}

void IndexedSearch::findFilesOfNames(const UseFinder::Changes &changes, const std::stop_token &stop)
{
    std::map<std::string_view, Name> byText;
    for (const UseFinder::Change &change : changes) {
        Name &old = byText[change.oldName];
        old.changes.push_back(&change);
        old.digest = digestOfValues(old.digest, change);
        if (!change.newName.empty())
            byText[change.newName].isNew = true;
    }
    std::vector<WordQuery> queries;
    std::vector<std::uint32_t> subjects;
    for (auto &[text, name] : byText) {
        name.text = text;
        name.digest = digestOfValues(name.digest, text, name.isNew);
        queries.push_back(WordQuery::ofName(text));
        subjects.push_back(std::uint32_t(m_names.size()));
        m_names.push_back(std::move(name));
    }
    parallelFor(m_names.size(), stop,
                [&](std::size_t i, unsigned) { m_names[i].rarestWord = m_job.finder.rarestOf(queries[i].words); });
    m_namesByFile = {m_job.finder.filesFor(queries, stop), subjects, m_job.files.size()};
}

void IndexedSearch::findFilesOfTypos(const EchoFinder::Probes &probes, const std::stop_token &stop)
{
    std::vector<WordQuery> queries;
    std::vector<std::uint32_t> subjects;
    for (const EchoFinder::Probe &probe : probes) {
        std::ranges::move(WordQuery::ofProbe(probe), std::back_inserter(queries));
        subjects.resize(queries.size(), std::uint32_t(m_typos.size()));
        const std::vector<WordKey> &words = queries.back().words;
        m_typos.push_back({&probe, digestOfValues(probe), words.empty() ? 0 : words.front()});
    }
    m_typosByFile = {m_job.finder.filesFor(queries, stop), subjects, m_job.files.size()};
}

std::vector<const IndexedSearch::Name *> IndexedSearch::namesFor(std::size_t index) const
{
    const ScannedFile &file = m_job.files[index];
    std::vector<const Name *> names;
    for (const std::uint32_t name : file.mayUseNames() ? m_namesByFile.of(index) : std::span<const std::uint32_t>()) {
        // A new name matters only in the files that Stet changes.
        if (!file.leftOut || !m_names[name].changes.empty())
            names.push_back(&m_names[name]);
    }
    return names;
}

UseFinder::Changes IndexedSearch::changesFor(const ScannedFile &file, std::span<const Name *const> names)
{
    UseFinder::Changes changes;
    for (const Name *name : names) {
        for (const UseFinder::Change *change : name->changes)
            changes.insert(*change);
        if (name->isNew)
            changes.insert({.newName = std::string(name->text)});
    }
    return file.leftOut ? UseFinder::withoutNewNames(changes) : changes;
}

Searcher::Found IndexedSearch::searchFile(std::size_t index, FileReader &reader) const
{
    const ScannedFile &file = m_job.files[index];
    const std::vector<const Name *> names = namesFor(index);
    const auto typos = m_typosByFile.of(index) | std::views::transform([this](std::size_t i) { return m_typos[i]; });
    if (names.empty() && typos.empty())
        return {};

    ReopenedFile reopened(file, reader, m_job.cache);
    std::optional<ParsedText> parsed;
    const SourceOnDemand source
        = [&]() -> const ParsedText & { return parsed ? *parsed : parsed.emplace(file.path, reopened.text()); };
    const auto findUses = [&] {
        std::vector<WordKey> words(names.size());
        std::ranges::transform(names, words.begin(), &Name::rarestWord);
        return usesInFile(file, UseFinder(changesFor(file, names)), reopened.text(), reopened.stretchesWith(words),
                          source);
    };
    const auto findEchoes = [&] {
        EchoFinder::Probes probes;
        std::vector<WordKey> words;
        for (const Typo &typo : typos) {
            probes.insert(probes.end(), *typo.probe);
            words.push_back(typo.firstWord);
        }
        return echoesInFile(file, true, EchoFinder(probes), reopened.text(), reopened.stretchesWith(words), source);
    };

    const Digest ofFile = mixBits(file.digestOfInputs(), file.digestOfStanding());
    const auto inputsOf = [ofFile](std::string_view what, auto &&digests) {
        return std::ranges::fold_left(digests, digestOf(what, ofFile), mixBits);
    };
    Searcher::Found found;
    if (!names.empty())
        found.uses = m_job.cache.resultFor(inputsOf("uses", names | std::views::transform(&Name::digest)), file.path,
                                           findUses);
    if (!typos.empty()) {
        const auto digests = typos | std::views::transform([](const Typo &typo) { return typo.digest; });
        found.echoes = m_job.cache.resultFor(inputsOf("echoes", digests), file.path, findEchoes);
    }
    return found;
}

} // namespace stet
