#include "engine/scan/indexer.h"

#include "engine/base/system.h"
#include "engine/scan/indexerreaders.h"
#include "engine/text/paths.h"

namespace stet {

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
        // The packed bytes are moved out, so that they are freed as soon as they are written.
        m_factsFile.write(std::exchange(packed, Packer()), m_progress.stop);
    });
}

void Indexer::indexFiles(const std::vector<TrackedFile> &tracked, std::vector<ScannedFile> &files, TextObserver onText)
{
    m_tracked = &tracked;
    m_files = &files;
    m_onText = std::move(onText);
    if (m_cacheUse == CacheUse::None) {
        countAll();
        return;
    }
    // The cache describes the work tree. Texts that replace work files are set aside, and counted after it is saved.
    std::vector<std::pair<std::size_t, std::string>> supplied;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (std::optional<std::string> bytes = std::exchange(files[i].suppliedBytes, std::nullopt))
            supplied.emplace_back(i, *std::move(bytes));
    }
    try {
        countChanges(loadCachedFacts());
    } catch (const TextUnavailable &) {
        countAll();
    }
    // Writing the cache costs as much as reading a thirtieth of the files, so a few changes are not worth saving. The
    // next scan reads those again.
    constexpr std::size_t totalSizeForEachUnsavedByte = 1000;
    const auto addSize = [](std::size_t sum, const ScannedFile &file) { return sum + file.facts.size; };
    const std::size_t totalSize = std::ranges::fold_left(files, std::size_t(0), addSize);
    if (m_unsavedWork * totalSizeForEachUnsavedByte > totalSize)
        save();

    std::vector<PendingFile> pending;
    for (auto &[index, bytes] : supplied) {
        files[index].suppliedBytes = std::move(bytes);
        pending.push_back({index});
    }
    try {
        if (!pending.empty())
            count(pending, {});
    } catch (const TextUnavailable &) {
        countAll();
    }
}

std::vector<Indexer::DeletedFile> Indexer::loadCachedFacts()
{
    std::vector<DeletedFile> deleted;
    if (m_cacheUse != CacheUse::ReadAndWrite || !m_factsFile.readTotals(*m_totals))
        return deleted;
    // Both lists are sorted by path, so they are walked side by side.
    auto file = m_files->begin();
    m_factsFile.forEachFile([&](std::string_view path, FileFacts facts) {
        int order = 1;
        for (; file != m_files->end(); ++file) {
            order = file->path.compare(path);
            if (order >= 0)
                break;
        }
        m_keptSize += facts.keptText ? facts.keptText->size() : 0;
        if (order == 0)
            file->facts = std::move(facts);
        else
            deleted.push_back({std::string(path), std::move(facts)});
    });
    return deleted;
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

void Indexer::countChanges(const std::vector<DeletedFile> &deleted)
{
    constexpr std::size_t fewFiles = 500;
    constexpr std::size_t recentCount = 4000;
    std::size_t replaced = deleted.size();
    for (const auto &[file, tracked] : std::views::zip(*m_files, *m_tracked)) {
        if (file.facts.isCounted && file.facts.blob != tracked.entry.id)
            ++replaced;
    }
    // For a changed file, two texts are counted, and git has to unpack the old one.
    const bool isQuickerToCountAll = replaced > fewFiles && replaced > m_files->size() / 4;
    const bool hasCachedCounts = !m_totals->counts.wordsOfFile.empty();
    if (!hasCachedCounts || isQuickerToCountAll)
        countAll();
    else
        count(pendingFiles(recentCount), deleted);
}

std::vector<Indexer::PendingFile> Indexer::pendingFiles(std::size_t recentCount)
{
    // Only the files that have to be read get a stamp here.
    std::vector<std::optional<FileStamp>> stamps(m_files->size());
    const auto checkFile = [&](std::size_t i, const FolderStamps &folder) {
        const ScannedFile &file = (*m_files)[i];
        const Digest readSettings = file.readSettings();
        const bool isRead = readSettings != 0;
        const char *fileName = &file.path[file.path.rfind('/') + 1];
        const FileStamp stamp = isRead && m_cacheUse != CacheUse::None ? folder.of(fileName) : FileStamp();
        const bool mayHaveChanged = isRead && (stamp.value == 0 || stamp.value != file.facts.stamp);
        if (mayHaveChanged || readSettings != file.facts.readSettings)
            stamps[i] = stamp;
        else
            reuseFacts(i);
    };
    // A worker takes a chunk of neighbouring files, and opens each folder once for the files in it.
    constexpr std::size_t chunkSize = 512;
    parallelFor(stamps.size() / chunkSize + 1, m_progress.stop, [&](std::size_t chunk, unsigned) {
        const std::size_t end = std::min(stamps.size(), (chunk + 1) * chunkSize);
        for (std::size_t i = chunk * chunkSize; i < end;) {
            const std::string_view path = folderOf((*m_files)[i].path);
            const FolderStamps folder(m_repository.pathOf(std::string(path)));
            for (; i < end && folderOf((*m_files)[i].path) == path; ++i)
                checkFile(i, folder);
        }
    });
    std::vector<PendingFile> pending;
    for (std::size_t i = 0; i < stamps.size(); ++i) {
        if (stamps[i])
            pending.push_back({i, *stamps[i]});
    }
    std::vector<PendingFile *> byAge(pending.size());
    std::ranges::transform(pending, byAge.begin(), [](PendingFile &each) { return &each; });
    const auto older = byAge.begin() + std::ptrdiff_t(std::min(recentCount, byAge.size()));
    std::ranges::nth_element(byAge, older, std::greater(),
                             [](const PendingFile *each) { return each->stamp.changedAt; });
    std::for_each(byAge.begin(), older, [](PendingFile *each) { each->isRecent = true; });
    return pending;
}

void Indexer::reuseFacts(std::size_t index)
{
    ScannedFile &file = (*m_files)[index];
    FileFacts &facts = file.facts;
    if (facts.leftOut)
        file.leftOut = {file.path, *facts.leftOut};
    // If the file has been staged since, git may have its text, and the copy can go.
    const ObjectId &blob = (*m_tracked)[index].entry.id;
    if (facts.keptText && facts.blob != blob) {
        const Bytes text = *std::exchange(facts.keptText, std::nullopt);
        m_keptSize -= text.size();
        facts.blob = blob;
        keepText(facts, text.view(), blob);
    }
}

void Indexer::keepText(FileFacts &facts, std::string_view text, const ObjectId &blob)
{
    constexpr std::size_t mostKept = 16 << 20;
    if (m_keptSize + text.size() > mostKept || hashOf(text) == blob)
        return;
    m_keptSize += text.size();
    facts.keptText = Bytes(text);
}

} // namespace stet
