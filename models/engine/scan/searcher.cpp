#include "engine/scan/searcher.h"

#include "engine/scan/indexedsearch.h"
#include "engine/scan/unindexedsearch.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

std::unique_ptr<Searcher::Found> unlessEmpty(Searcher::Found found)
{
    const bool isEmpty = found.uses.empty() && found.occurrences.empty() && found.hints.empty();
    return isEmpty ? nullptr : std::make_unique<Searcher::Found>(std::move(found));
}

const ScannedFile *fileAt(const std::vector<ScannedFile> &files, std::string_view path)
{
    const auto file = std::ranges::lower_bound(files, path, {}, &ScannedFile::path);
    return file != files.end() && file->path == path ? &*file : nullptr;
}

} // namespace

void Searcher::prepare()
{
    if (!m_listing.valid() && m_subject == Subject::WorkTree)
        m_listing = std::async(std::launch::async, OtherFiles::of, m_repository.location());
}

void Searcher::waitForListing() const
{
    if (m_listing.valid())
        m_listing.wait();
}

RepositorySearch Searcher::search(const Job &job, const Wanted &wanted)
{
    RepositorySearch search;
    offerFiles(job, search);
    if (wanted.changes.empty() && wanted.typos.empty())
        return search;
    prepare();
    const std::vector<ScannedFile> &files = job.files;
    const UseFinders useFinders(wanted.changes);
    const IndexedSearch indexed(job, wanted, useFinders, m_progress.stop);
    job.onFilesChosen();
    UnindexedSearch unindexed(m_repository, job.cache, wanted, useFinders);
    std::vector<FileReader> readers(workerCount(), FileReader(m_repository.root()));
    m_inTracked.resize(files.size());
    auto inPaths = std::async(std::launch::async, [&] { searchPaths(files, unindexed.occurrenceFinder()); });
    m_progress.forEach(ScanProgress::FindingNames, files.size(), [&](std::size_t i, unsigned worker) {
        if (files[i].isSearched()) {
            m_inTracked[i]
                = unlessEmpty(files[i].facts.isIndexed ? indexed.searchFile(i, readers[worker])
                                                       : unindexed.searchTracked(files[i], job.tracked[i], worker));
        }
    });
    inPaths.get();

    m_others = m_listing.valid() ? m_listing.get() : OtherFiles();
    // A supplied text may stand for an untracked file.
    std::erase_if(m_others.untracked, [&](const ScannedFile &file) { return fileAt(files, file.path); });
    for (const auto &[others, found] :
         {std::tie(m_others.untracked, m_inUntracked), std::tie(m_others.inHead, m_inHead)}) {
        found.resize(others.size());
        parallelFor(others.size(), m_progress.stop, [&](std::size_t i, unsigned worker) {
            if (others[i].isSearched())
                found[i] = unlessEmpty(unindexed.searchOther(others[i], worker));
        });
    }
    dropWhatWorkFilesHave(files);

    search.lacksFiles = unindexed.lacksFiles();
    search.hasCatalogues = std::ranges::any_of(files, [](const ScannedFile &file) {
        return file.isLeftOutAs(LeftOut::Translation) && isAmong(extensionOf(file.path), "po ts");
    });
    gather(files, m_inTracked, search);
    gather(m_others.untracked, m_inUntracked, search);
    gather(m_others.inHead, m_inHead, search);
    for (const auto &[typo, occurrences] : m_inPaths) {
        for (const Occurrence &occurrence : occurrences)
            search.occurrences[typo].push_back(&occurrence);
    }
    return search;
}

void Searcher::searchPaths(const std::vector<ScannedFile> &files, const OccurrenceFinder &finder)
{
    std::string_view previous;
    for (const ScannedFile &file : files) {
        for (std::string_view path = file.path; !isWithin(previous, path); path = folderOf(path))
            finder.addOccurrencesInData(path, stemOf(path), Occurrence::Kind::FileName, m_inPaths);
        previous = file.path;
    }
}

/// A commit finds the uses of a name in HEAD by itself, and the places that a work file still has are ends already.
void Searcher::dropWhatWorkFilesHave(const std::vector<ScannedFile> &files)
{
    for (const auto &[old, found] : std::views::zip(m_others.inHead, m_inHead)) {
        if (!found)
            continue;
        found->uses.clear();
        found->hints.clear();
        const auto file = std::ranges::lower_bound(files, old.path, {}, &ScannedFile::path);
        const Found *now = file != files.end() && file->path == old.path
            ? m_inTracked[std::size_t(file - files.begin())].get()
            : nullptr;
        for (auto &[typo, occurrences] : found->occurrences) {
            std::set<WordKey> lines;
            std::set<Phrase> phrases;
            for (const Occurrence &occurrence : now && now->occurrences.contains(typo)
                     ? std::span(now->occurrences.at(typo))
                     : std::span<const Occurrence>()) {
                lines.insert(occurrence.line);
                phrases.insert(occurrence.phrase);
            }
            // What has been corrected or reworded since is no longer anything's source.
            std::erase_if(occurrences, [&](const Occurrence &occurrence) {
                const bool onlySpeaks = occurrence.kind == Occurrence::Kind::Remark
                    || occurrence.kind == Occurrence::Kind::Shown || occurrence.kind == Occurrence::Kind::Code;
                return onlySpeaks || lines.contains(occurrence.line) || phrases.contains(occurrence.phrase);
            });
        }
    }
}

void Searcher::offerFiles(const Job &job, RepositorySearch &search) const
{
    const auto documentOf = [job, root = m_repository.root()](std::string_view path) {
        const ScannedFile *file = fileAt(job.files, path);
        FileReader reader(root);
        const std::optional<std::string_view> text
            = file ? reader.read(*file) : reader.read({.path = std::string(path)});
        if (file && file->facts.isIndexed && digestOf(text.value_or("")) != file->facts.digest)
            job.cache.distrustNewResults();
        return text ? reader.takeDocument() : Document();
    };
    search.textOf = [documentOf](std::string_view path) { return std::string(documentOf(path).text()); };
    search.bytesOf = [documentOf](std::string_view path) { return documentOf(path).takeBytes(); };
    search.digestOfFile = [job](std::string_view path) {
        const ScannedFile *file = fileAt(job.files, path);
        return file && file->facts.isIndexed ? file->digestOfInputs() : Digest();
    };
    search.filesWithHint = [this, job](WordKey hint) {
        std::vector<std::string_view> paths;
        for (const std::size_t index : job.finder.filesWithHint(hint))
            paths.push_back(job.files[index].path);
        if (const auto unindexed = m_pathsByHint.find(hint); unindexed != m_pathsByHint.end())
            paths.insert(paths.end(), unindexed->second.begin(), unindexed->second.end());
        return paths;
    };
    FileIndexes unindexed;
    for (std::size_t index = 0; index < job.files.size(); ++index) {
        if (!job.files[index].facts.isIndexed)
            unindexed.push_back(index);
    }
    search.filesThatMayHold = [job, unindexed = std::move(unindexed)](std::string_view name) {
        FileIndexes indexes;
        std::ranges::merge(job.finder.filesWithName(name), unindexed, std::back_inserter(indexes));
        std::vector<std::string_view> paths;
        for (const std::size_t index : indexes) {
            if (job.files[index].mayUseNames())
                paths.push_back(job.files[index].path);
        }
        return paths;
    };
    search.cache = &job.cache;
}

void Searcher::gather(const std::vector<ScannedFile> &files, const FoundByFile &found, RepositorySearch &search)
{
    // The search's own map keeps its order, but is slow to look in for each file.
    std::unordered_map<std::string_view, std::vector<const Occurrence *> *> occurrencesByTypo;
    for (const auto &[file, inFile] : std::views::zip(files, found)) {
        if (!inFile)
            continue;
        for (const WordKey hint : inFile->hints)
            m_pathsByHint[hint].push_back(file.path);
        for (const auto &[name, uses] : inFile->uses)
            (file.leftOut ? search.fixedUses : search.uses)[name].emplace_back(uses);
        for (const auto &[typo, occurrences] : inFile->occurrences) {
            std::vector<const Occurrence *> *&all = occurrencesByTypo[typo];
            for (const Occurrence &occurrence : occurrences) {
                all = all ? all : &search.occurrences[typo];
                all->push_back(&occurrence);
            }
        }
    }
}

} // namespace stet
