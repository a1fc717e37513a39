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
    setFileAccess(job, search);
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
        if (!files[i].isSearched())
            return;
        if (files[i].facts.isIndexed)
            m_inTracked[i] = unlessEmpty(indexed.searchFile(i, readers[worker]));
        else
            m_inTracked[i] = unlessEmpty(unindexed.searchTracked(files[i], job.tracked[i], worker));
    });
    inPaths.get();

    searchOtherFiles(files, unindexed);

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

void Searcher::searchOtherFiles(const std::vector<ScannedFile> &files, UnindexedSearch &unindexed)
{
    m_others = m_listing.valid() ? m_listing.get() : OtherFiles();
    // Some untracked files are among the scanned ones, such as one whose text is supplied.
    std::erase_if(m_others.untracked, [&](const ScannedFile &file) { return fileAt(files, file.path); });
    const auto searchAll = [&](const std::vector<ScannedFile> &others, FoundByFile &found) {
        found.resize(others.size());
        parallelFor(others.size(), m_progress.stop, [&](std::size_t i, unsigned worker) {
            if (others[i].isSearched())
                found[i] = unlessEmpty(unindexed.searchOther(others[i], worker));
        });
    };
    searchAll(m_others.untracked, m_inUntracked);
    searchAll(m_others.inHead, m_inHead);
    dropRedundantInHead(files);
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

/// Of what was found in HEAD's version of a changed file, this keeps only the occurrences that the work file has lost
/// and that something may depend on. The uses of names go, since a commit looks for those in HEAD by itself.
void Searcher::dropRedundantInHead(const std::vector<ScannedFile> &files)
{
    for (const auto &[old, found] : std::views::zip(m_others.inHead, m_inHead)) {
        if (!found)
            continue;
        found->uses.clear();
        found->hints.clear();
        const ScannedFile *workFile = fileAt(files, old.path);
        const Found *inWorkFile = workFile ? m_inTracked[std::size_t(workFile - files.data())].get() : nullptr;
        for (auto &[typo, occurrences] : found->occurrences) {
            std::set<WordKey> lines;
            std::set<Phrase> phrases;
            if (inWorkFile && inWorkFile->occurrences.contains(typo)) {
                for (const Occurrence &occurrence : inWorkFile->occurrences.at(typo)) {
                    lines.insert(occurrence.line);
                    phrases.insert(occurrence.phrase);
                }
            }
            // Nothing can depend on a remark, a shown text or a name that has been corrected or reworded since.
            std::erase_if(occurrences, [&](const Occurrence &occurrence) {
                const bool isNotDependedOn = occurrence.kind == Occurrence::Kind::Remark
                    || occurrence.kind == Occurrence::Kind::Shown || occurrence.kind == Occurrence::Kind::Code;
                return isNotDependedOn || lines.contains(occurrence.line) || phrases.contains(occurrence.phrase);
            });
        }
    }
}

void Searcher::setFileAccess(const Job &job, RepositorySearch &search) const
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
        return file && file->facts.isIndexed ? file->cacheKey() : Digest();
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
    // `search.occurrences` is an ordered map, which is slow to look in for each file. This remembers its entries.
    std::unordered_map<std::string_view, std::vector<const Occurrence *> *> occurrencesByTypo;
    for (const auto &[file, inFile] : std::views::zip(files, found)) {
        if (!inFile)
            continue;
        for (const WordKey hint : inFile->hints)
            m_pathsByHint[hint].push_back(file.path);
        RepositorySearch::ByName &usesByName = file.leftOut ? search.readOnlyUses : search.uses;
        for (const auto &[name, uses] : inFile->uses)
            usesByName[name].emplace_back(uses);
        for (const auto &[typo, occurrences] : inFile->occurrences) {
            std::vector<const Occurrence *> *&all = occurrencesByTypo[typo];
            for (const Occurrence &occurrence : occurrences) {
                if (!all)
                    all = &search.occurrences[typo];
                all->push_back(&occurrence);
            }
        }
    }
}

} // namespace stet
