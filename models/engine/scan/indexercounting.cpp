// The part of Indexer that reads the pending files, and updates their facts, the counts and the index.

#include "engine/base/error.h"
#include "engine/config/directives.h"
#include "engine/links/testfiles.h"
#include "engine/scan/indexer.h"
#include "engine/scan/indexerreaders.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Opening a file takes as long as reading this many bytes.
constexpr std::size_t costOfOpening = 2000;

/// The first pass uses only Stet's own lexers, since the highlighter and the parser are too slow for all files.
SourceText roughSource(std::string_view path, std::string_view text)
{
    return {path, text, SourceText::Depth::OwnLexersOnly};
}

/// The made-up path has the names lexed as code.
SourceText sourceOfNames(const Bytes &names) { return roughSource("names.go", names.view()); }

} // namespace

/// Gives each new file the lowest free id. The ids of deleted files are not free until their words are subtracted.
void Indexer::assignIds(const std::vector<DeletedFile> &deleted)
{
    std::vector<bool> isTaken(idOfNames + 1, true);
    const auto markTaken = [&](FileId id) {
        isTaken.resize(std::max<std::size_t>(isTaken.size(), id + 1));
        isTaken[id] = true;
    };
    for (const ScannedFile &file : *m_files)
        markTaken(file.facts.id);
    for (const DeletedFile &file : deleted)
        markTaken(file.facts.id);
    FileId next = idOfNames;
    for (ScannedFile &file : *m_files) {
        const bool hasId = file.facts.id != idOfNames;
        if (hasId)
            continue;
        while (next < isTaken.size() && isTaken[next])
            ++next;
        file.facts.id = next;
        markTaken(next);
    }
    constexpr std::size_t mostFiles = std::size_t(1) << WordIndex::fileBits;
    if (isTaken.size() > mostFiles)
        throw Error(QCoreApplication::translate("Scanner", "Stet cannot scan more than %L1 files.").arg(mostFiles - 1));
    m_totals->counts.wordsOfFile.resize(isTaken.size());
}

void Indexer::count(const std::vector<PendingFile> &pending, const std::vector<DeletedFile> &deleted)
{
    assignIds(deleted);
    CountUpdate update(m_lexicon, m_totals->counts);
    IndexerReaders readers(m_repository);
    m_progress.forEach(ScanProgress::Counting, pending.size(),
                       [&](std::size_t i, unsigned worker) { countFile(pending[i], update, readers, worker); });
    parallelFor(deleted.size(), m_progress.stop, [&](std::size_t i, unsigned worker) {
        const auto &[path, facts] = deleted[i];
        m_unsavedWork += costOfOpening + facts.size;
        m_totals->index.markOutdated(facts.id);
        if (facts.isCounted)
            update.removed.count(roughSource(path, readers.countedText({path}, facts, worker)), facts.id, worker);
    });
    countNames(update);
    m_totals->index.finishAdding();

    FileRanks ranks(m_totals->counts.wordsOfFile.size());
    std::uint32_t rank = 0;
    for (const ScannedFile &file : *m_files) {
        ranks[file.facts.id] = ++rank;
        m_totals->counts.wordsOfFile[file.facts.id] = file.facts.words.words;
    }
    ranks[idOfNames] = ++rank;
    update.finish(
        ranks, [&](const std::vector<FileId> &ids, WordCounter &counter) { reread(ids, ranks, counter, readers); },
        m_progress.stop);
}

void Indexer::countFile(const PendingFile &pending, CountUpdate &update, IndexerReaders &readers, unsigned worker)
{
    ScannedFile &file = (*m_files)[pending.index];
    FileReader &reader = readers.fileReader(worker);
    FileFacts facts{.id = file.facts.id, .stamp = pending.stamp.value, .readSettings = file.readSettings()};
    std::optional<std::string_view> text = file.isListedForChecking ? reader.readUnlessLeftOut(file) : std::nullopt;
    // A file that is left out, such as a vendored one, is still read for the index.
    if (file.leftOut && file.leftOut->canBeIncluded() && facts.readSettings != 0)
        text = reader.read(file);
    facts.digest = text ? digestOf(*text) : 0;
    facts.size = text.value_or("").size();
    if (file.isListedForChecking && file.leftOut)
        facts.leftOut = file.leftOut->reason;
    // A failure to read is not cached, since the next scan may succeed.
    if (facts.leftOut == LeftOut::Unreadable || (!text && !facts.leftOut))
        facts.stamp = 0;
    if (facts.stamp != file.facts.stamp)
        m_unsavedWork += costOfOpening + facts.size / 16;

    const bool isSameText = text && facts.digest == file.facts.digest && facts.readSettings == file.facts.readSettings;
    if (isSameText) {
        file.facts.stamp = facts.stamp;
        return;
    }
    // The old text is taken out of the counts and the index, and then the new one is put in.
    m_unsavedWork += file.facts.size + facts.size;
    if (file.facts.isCounted)
        update.removed.count(roughSource(file.path, readers.countedText(file, file.facts, worker)), facts.id, worker);
    m_keptSize -= file.facts.keptText.value_or(Bytes()).size();
    if (file.facts.isIndexed)
        m_totals->index.markOutdated(facts.id);
    file.facts = std::move(facts);
    file.notes.reset();
    if (!text || !file.isReadInFirstPass())
        return;
    addText(file, *text, update.added, readers.wordsReader(worker), worker);
    const ObjectId &blob = (*m_tracked)[pending.index].entry.id;
    file.facts.blob = blob;
    if (file.facts.isCounted && pending.isRecent)
        keepText(file.facts, *text, blob);
}

void Indexer::addText(ScannedFile &file, std::string_view text, WordCounter &counter, FileWordsReader &reader,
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
    facts.isTestOrFixture = isTestFile(file.path) || isFixture(file.path);
    facts.isIndexed = true;
    m_totals->index.add(facts.id, reader.words(), worker);
    m_totals->index.add(facts.id, hints, worker);
}

void Indexer::countNames(CountUpdate &update)
{
    std::string names;
    forEachCheckedPath(*m_files, [&](std::string_view path) { names.append(stemOf(path)).push_back('\n'); });
    if (names == m_totals->names.view())
        return;
    m_unsavedWork += names.size();
    if (!m_totals->names.empty())
        update.removed.count(sourceOfNames(m_totals->names), idOfNames, 0);
    m_totals->names = Bytes(names);
    FileWordsReader reader;
    update.added.count(sourceOfNames(m_totals->names), idOfNames, 0, &reader);
    m_totals->counts.wordsOfFile[idOfNames] = reader.finish().words;
}

void Indexer::reread(const std::vector<FileId> &ids, const FileRanks &ranks, WordCounter &counter,
                     IndexerReaders &readers) const
{
    parallelFor(ids.size(), m_progress.stop, [&](std::size_t i, unsigned worker) {
        if (ids[i] == idOfNames) {
            counter.count(sourceOfNames(m_totals->names), idOfNames, worker);
            return;
        }
        const ScannedFile &file = m_files->at(ranks[ids[i]] - 1);
        const std::optional<std::string_view> text = readers.fileReader(worker).read(file);
        if (!text || digestOf(*text) != file.facts.digest)
            throw TextUnavailable();
        counter.count(roughSource(file.path, *text), ids[i], worker);
    });
}

} // namespace stet
