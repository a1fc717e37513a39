#include "engine/scan/indexer.h"

#include "engine/base/error.h"
#include "engine/base/system.h"
#include "engine/config/directives.h"
#include "engine/links/testfiles.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// What it costs to open a file, in bytes read.
constexpr std::size_t costOfOpening = 2000;

class Uncountable : public std::exception {};

SourceText roughSource(std::string_view path, std::string_view text)
{
    return {path, text, SourceText::Depth::OwnLexersOnly};
}

SourceText sourceOfNames(const Bytes &names) { return roughSource("names.go", names.view()); }

std::uint64_t treatmentOf(const ScannedFile &file)
{
    if (!file.isListedForChecking)
        return file.isExamined() ? digestOf(file.encoding, std::uint64_t(file.mayUseNames())) : 0;
    const unsigned flags = 8U | unsigned(file.isIncluded) | unsigned(file.disclaimers.isOwn) << 1
        | unsigned(file.disclaimers.isHandWritten) << 2 | unsigned(file.isChangelog) << 4;
    return digestOf(file.encoding, flags);
}

std::string withCarriageReturns(std::string_view text)
{
    std::string result;
    for (const char c : text) {
        if (c == '\n')
            result += '\r';
        result += c;
    }
    return result;
}

} // namespace

/// Reads present and former texts, for each worker.
class Indexer::Texts {
public:
    explicit Texts(const Repository &repository)
        : m_repository(repository)
        , m_readers(workerCount(), FileReader(repository.root()))
        , m_wordReaders(workerCount())
        , m_repositories(workerCount())
    {
    }

    FileReader &reader(unsigned worker) { return m_readers[worker]; }
    FileWordsReader &wordReader(unsigned worker) { return m_wordReaders[worker]; }

    /// The text that the facts are of. Throws Uncountable.
    std::string counted(const WorkFile &file, const FileFacts &facts, unsigned worker)
    {
        if (facts.keptText)
            return std::string(facts.keptText->view());
        const auto isIt = [&](std::string_view text) { return digestOf(text) == facts.digest; };
        // Not the worker's own, which holds the text that replaces this one.
        FileReader reader(m_repository.root());
        if (const auto text = reader.read({.path = file.path, .encoding = file.encoding}); text && isIt(*text))
            return std::string(*text);
        const Document blob(blobOf(facts.blob, worker));
        if (isIt(blob.text()))
            return std::string(blob.text());
        if (std::string checkedOut = withCarriageReturns(blob.text()); isIt(checkedOut))
            return checkedOut;
        throw Uncountable();
    }

private:
    std::string blobOf(const ObjectId &id, unsigned worker)
    try {
        if (!m_repositories[worker])
            m_repositories[worker].emplace(m_repository);
        return id.empty() ? "" : m_repositories[worker]->blob(id);
    } catch (const Error &) {
        throw Uncountable();
    }

    const Repository &m_repository;
    std::vector<FileReader> m_readers;
    std::vector<FileWordsReader> m_wordReaders;
    std::vector<std::optional<Repository>> m_repositories;
};

Indexer::Indexer(const Repository &repository, const Lexicon &lexicon, CacheUse cacheUse, Progress progress)
    : m_repository(repository)
    , m_lexicon(lexicon)
    , m_cacheUse(cacheUse)
    , m_progress(std::move(progress))
    , m_factsFile(repository)
{
}

void Indexer::waitForCache() const
{
    if (m_saving.valid())
        m_saving.wait();
}

void Indexer::forgetCounts()
{
    m_totals->counts = {};
    returnMemory();
}

void Indexer::forgetPairs()
{
    for (ScannedFile &file : m_files ? std::span(*m_files) : std::span<ScannedFile>())
        file.facts.words.pairs = {};
    returnMemory();
}

void Indexer::forgetSections()
{
    for (ScannedFile &file : m_files ? std::span(*m_files) : std::span<ScannedFile>()) {
        file.facts.words.sections = {};
        file.regions.reset();
    }
    returnMemory();
}

void Indexer::returnMemory() const
{
    m_factsFile.dropPages();
    returnFreedMemory();
}

void Indexer::save()
{
    m_totals->index.merge(m_progress.stop);
    m_saving = std::async(std::launch::async, [this, packed = FactsFile::pack(*m_totals, *m_files)]() mutable {
        m_factsFile.write(std::exchange(packed, Packer()), m_progress.stop);
    });
}

void Indexer::take(const std::vector<TrackedFile> &tracked, std::vector<ScannedFile> &files, TextObserver onText)
{
    m_tracked = &tracked;
    m_files = &files;
    m_onText = std::move(onText);
    if (m_cacheUse == CacheUse::None) {
        countAll();
        return;
    }
    // The cache is of the work tree, so what is to be read in place of a work file comes afterwards.
    std::vector<std::pair<std::size_t, std::string>> supplied;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (std::optional<std::string> bytes = std::exchange(files[i].suppliedBytes, std::nullopt))
            supplied.emplace_back(i, *std::move(bytes));
    }
    try {
        countChanges(adoptRecords());
    } catch (const Uncountable &) {
        countAll();
    }
    // Writing all of it costs as much as reading a thirtieth of the files, so a few changes are left to be read again.
    constexpr std::size_t shareLeft = 1000;
    const auto addSize = [](std::size_t sum, const ScannedFile &file) { return sum + file.facts.size; };
    if (m_work * shareLeft > std::ranges::fold_left(files, std::size_t(0), addSize))
        save();

    std::vector<Pending> pending;
    for (auto &[index, bytes] : supplied) {
        files[index].suppliedBytes = std::move(bytes);
        pending.push_back({index});
    }
    try {
        if (!pending.empty())
            count(pending, {});
    } catch (const Uncountable &) {
        countAll();
    }
}

std::vector<Indexer::Record> Indexer::adoptRecords()
{
    std::vector<Record> gone;
    if (m_cacheUse != CacheUse::ReadAndWrite || !m_factsFile.readTotals(*m_totals))
        return gone;
    auto file = m_files->begin();
    m_factsFile.forEachFile([&](std::string_view path, FileFacts facts) {
        int order = 1;
        while (file != m_files->end() && (order = file->path.compare(path)) < 0)
            ++file;
        m_keptSize += facts.keptText ? facts.keptText->size() : 0;
        if (order == 0)
            file->facts = std::move(facts);
        else
            gone.emplace_back(path, std::move(facts));
    });
    return gone;
}

void Indexer::countAll()
{
    constexpr std::size_t recentCount = 200;
    m_totals = std::make_unique<Totals>();
    m_keptSize = 0;
    for (ScannedFile &file : *m_files) {
        file.facts = {};
        file.notes.reset();
    }
    count(pendingFiles(m_cacheUse == CacheUse::None ? 0 : recentCount), {});
    m_totals->index.merge(m_progress.stop);
    returnFreedMemory();
}

void Indexer::countChanges(const std::vector<Record> &gone)
{
    // A changed file is read twice, and its old text has to be unpacked.
    constexpr std::size_t fewFiles = 500;
    constexpr std::size_t recentCount = 4000;
    std::size_t replaced = gone.size();
    for (const auto &[file, tracked] : std::views::zip(*m_files, *m_tracked))
        replaced += std::size_t(file.facts.isCounted && file.facts.blob != tracked.entry.id);
    if (m_totals->counts.wordsOfFile.empty() || (replaced > fewFiles && replaced > m_files->size() / 4))
        countAll();
    else
        count(pendingFiles(recentCount), gone);
}

std::vector<Indexer::Pending> Indexer::pendingFiles(std::size_t recentCount)
{
    std::vector<std::optional<FileStamp>> stamps(m_files->size());
    const auto compare = [&](std::size_t i, const FolderStamps &folder) {
        ScannedFile &file = (*m_files)[i];
        FileFacts &facts = file.facts;
        const std::uint64_t treatment = treatmentOf(file);
        const bool needsStamp = treatment != 0 && m_cacheUse != CacheUse::None;
        const FileStamp stamp = needsStamp ? folder.of(&file.path[file.path.rfind('/') + 1]) : FileStamp();
        if (treatment != facts.treatment || (treatment != 0 && (stamp.value == 0 || stamp.value != facts.stamp))) {
            stamps[i] = stamp;
            return;
        }
        if (facts.leftOut)
            file.leftOut = {file.path, *facts.leftOut};
        const ObjectId &blob = (*m_tracked)[i].entry.id;
        if (facts.keptText && facts.blob != blob) {
            const Bytes text = *std::exchange(facts.keptText, std::nullopt);
            m_keptSize -= text.size();
            facts.blob = blob;
            keepText(facts, text.view(), blob);
        }
    };
    constexpr std::size_t runLength = 512;
    parallelFor(stamps.size() / runLength + 1, m_progress.stop, [&](std::size_t run, unsigned) {
        const std::size_t end = std::min(stamps.size(), (run + 1) * runLength);
        for (std::size_t i = run * runLength; i < end;) {
            const std::string_view path = folderOf((*m_files)[i].path);
            const FolderStamps folder(m_repository.pathOf(std::string(path)));
            for (; i < end && folderOf((*m_files)[i].path) == path; ++i)
                compare(i, folder);
        }
    });
    std::vector<Pending> pending;
    for (std::size_t i = 0; i < stamps.size(); ++i) {
        if (stamps[i])
            pending.push_back({i, *stamps[i]});
    }
    std::vector<Pending *> byAge(pending.size());
    std::ranges::transform(pending, byAge.begin(), [](Pending &each) { return &each; });
    const auto older = byAge.begin() + std::ptrdiff_t(std::min(recentCount, byAge.size()));
    std::ranges::nth_element(byAge, older, std::greater(), [](const Pending *each) { return each->stamp.changedAt; });
    std::for_each(byAge.begin(), older, [](Pending *each) { each->isRecent = true; });
    return pending;
}

void Indexer::giveIds(const std::vector<Record> &gone)
{
    std::vector<bool> isTaken(idOfNames + 1, true);
    const auto take = [&](FileId id) {
        isTaken.resize(std::max<std::size_t>(isTaken.size(), id + 1));
        isTaken[id] = true;
    };
    for (const ScannedFile &file : *m_files)
        take(file.facts.id);
    for (const Record &record : gone)
        take(record.second.id);
    FileId next = idOfNames;
    for (ScannedFile &file : *m_files) {
        if (file.facts.id != idOfNames)
            continue;
        while (next < isTaken.size() && isTaken[next])
            ++next;
        take(file.facts.id = next);
    }
    constexpr std::size_t mostFiles = std::size_t(1) << WordIndex::fileBits;
    if (isTaken.size() > mostFiles)
        throw Error(QCoreApplication::translate("Scanner", "Stet cannot scan more than %L1 files.").arg(mostFiles - 1));
    m_totals->counts.wordsOfFile.resize(isTaken.size());
}

void Indexer::count(const std::vector<Pending> &pending, const std::vector<Record> &gone)
{
    giveIds(gone);
    Recount recount(m_lexicon, m_totals->counts);
    Texts texts(m_repository);
    m_progress.forEach(ScanProgress::Counting, pending.size(),
                       [&](std::size_t i, unsigned worker) { countFile(pending[i], recount, texts, worker); });
    parallelFor(gone.size(), m_progress.stop, [&](std::size_t i, unsigned worker) {
        const auto &[path, facts] = gone[i];
        m_work += costOfOpening + facts.size;
        m_totals->index.retire(facts.id);
        if (facts.isCounted)
            recount.removed.count(roughSource(path, texts.counted({path}, facts, worker)), facts.id, worker);
    });
    countNames(recount);
    m_totals->index.finishAdding();

    FileRanks ranks(m_totals->counts.wordsOfFile.size());
    std::uint32_t rank = 0;
    for (const ScannedFile &file : *m_files) {
        ranks[file.facts.id] = ++rank;
        m_totals->counts.wordsOfFile[file.facts.id] = file.facts.words.words;
    }
    ranks[idOfNames] = ++rank;
    recount.finish(
        ranks, [&](const std::vector<FileId> &ids, WordCounter &counter) { reread(ids, ranks, counter, texts); },
        m_progress.stop);
}

void Indexer::countFile(const Pending &pending, Recount &recount, Texts &texts, unsigned worker)
{
    ScannedFile &file = (*m_files)[pending.index];
    FileReader &reader = texts.reader(worker);
    FileFacts facts{.id = file.facts.id, .stamp = pending.stamp.value, .treatment = treatmentOf(file)};
    std::optional<std::string_view> text = file.isListedForChecking ? reader.readAndNote(file) : std::nullopt;
    if (file.leftOut && file.leftOut->canBeIncluded() && facts.treatment != 0)
        text = reader.read(file);
    facts.digest = text ? digestOf(*text) : 0;
    facts.size = text.value_or("").size();
    if (file.isListedForChecking && file.leftOut)
        facts.leftOut = file.leftOut->reason;
    // Another user, or the next try, may be able to read it.
    if (facts.leftOut == LeftOut::Unreadable || (!text && !facts.leftOut))
        facts.stamp = 0;
    if (facts.stamp != file.facts.stamp)
        m_work += costOfOpening + facts.size / 16;

    const bool isSameText = text && facts.digest == file.facts.digest && facts.treatment == file.facts.treatment;
    if (isSameText) {
        file.facts.stamp = facts.stamp;
        return;
    }
    m_work += file.facts.size + facts.size;
    if (file.facts.isCounted)
        recount.removed.count(roughSource(file.path, texts.counted(file, file.facts, worker)), facts.id, worker);
    m_keptSize -= file.facts.keptText.value_or(Bytes()).size();
    if (file.facts.isIndexed)
        m_totals->index.retire(facts.id);
    file.facts = std::move(facts);
    file.notes.reset();
    if (!text || !file.isExamined())
        return;
    examine(file, *text, recount.added, texts.wordReader(worker), worker);
    const ObjectId &blob = (*m_tracked)[pending.index].entry.id;
    file.facts.blob = blob;
    if (file.facts.isCounted && pending.isRecent)
        keepText(file.facts, *text, blob);
}

void Indexer::examine(ScannedFile &file, std::string_view text, WordCounter &counter, FileWordsReader &reader,
                      unsigned worker)
{
    FileFacts &facts = file.facts;
    if (file.leftOut) {
        facts.words = reader.read(file.path, text);
    } else {
        const SourceText source = roughSource(file.path, text);
        counter.count(source, facts.id, worker, &reader);
        facts.words = reader.finish();
        facts.isCounted = true;
        facts.forbidsWords = Directives::forbidWords(text);
        LineCounter lines(text);
        for (const Range line : source.longLines)
            facts.longLines.push_back(lines.lineAt(line.begin));
        m_onText(file, source);
    }
    const std::vector<WordKey> hints = FileHints::keysOf(file.path, text);
    facts.hints = FileHints::of(hints);
    facts.isOfTests = isTestFile(file.path) || isFixture(file.path);
    facts.isIndexed = true;
    m_totals->index.add(facts.id, reader.words(), worker);
    m_totals->index.add(facts.id, hints, worker);
}

void Indexer::keepText(FileFacts &facts, std::string_view text, const ObjectId &blob)
{
    constexpr std::size_t mostKept = 16 << 20;
    if (m_keptSize + text.size() > mostKept || hashOf(text) == blob)
        return;
    m_keptSize += text.size();
    facts.keptText = Bytes(text);
}

void Indexer::countNames(Recount &recount)
{
    std::string names;
    forEachNamedPath(*m_files, [&](std::string_view path) { names.append(stemOf(path)).push_back('\n'); });
    if (names == m_totals->names.view())
        return;
    m_work += names.size();
    if (!m_totals->names.empty())
        recount.removed.count(sourceOfNames(m_totals->names), idOfNames, 0);
    m_totals->names = Bytes(names);
    FileWordsReader reader;
    recount.added.count(sourceOfNames(m_totals->names), idOfNames, 0, &reader);
    m_totals->counts.wordsOfFile[idOfNames] = reader.finish().words;
}

void Indexer::reread(const std::vector<FileId> &ids, const FileRanks &ranks, WordCounter &counter, Texts &texts) const
{
    parallelFor(ids.size(), m_progress.stop, [&](std::size_t i, unsigned worker) {
        if (ids[i] == idOfNames) {
            counter.count(sourceOfNames(m_totals->names), idOfNames, worker);
            return;
        }
        const ScannedFile &file = m_files->at(ranks[ids[i]] - 1);
        const std::optional<std::string_view> text = texts.reader(worker).read(file);
        if (!text || digestOf(*text) != file.facts.digest)
            throw Uncountable();
        counter.count(roughSource(file.path, *text), ids[i], worker);
    });
}

} // namespace stet
