#include "engine/scan/searcher.h"

#include "engine/base/limits.h"
#include "engine/files/changelog.h"
#include "engine/links/testfiles.h"
#include "engine/scan/fields.h"

namespace stet {

namespace {

/// The words that a file has if it holds this name.
std::vector<WordKey> wordsOfName(std::string_view name)
{
    std::vector<WordKey> words;
    forEachWord(name, [&](Range word) {
        if (word.size() < maxWordLength)
            words.push_back(keyOf(word.in(name)));
    });
    return words;
}

std::set<std::string_view> newNamesOf(const UseFinder::Changes &changes)
{
    const auto names = changes | std::views::transform(&UseFinder::Change::newName);
    return {names.begin(), names.end()};
}

bool isLeftOutAs(const ScannedFile &file, std::same_as<LeftOut::Reason> auto... reasons)
{
    return file.leftOut && ((file.leftOut->reason == reasons) || ...);
}

/// What is looked for in one file.
struct Sought {
    bool names = false;
    bool echoes = false;
};

} // namespace

/// Reads the ends of links out of one file.
class Searcher::Finders {
public:
    explicit Finders(const Wanted &wanted)
        : m_inChangeable(wanted.changes)
        , m_inFixed(withoutNewNames(wanted.changes))
        , m_echoes(wanted.typos)
    {
    }

    bool findAnyIn(const ScannedFile &file, std::string_view text, Sought sought) const
    {
        return (sought.names && m_inChangeable.findsAnyIn(text))
            || (sought.echoes && m_echoes.findsAnyIn(file.path, text));
    }

    Ends read(const ScannedFile &file, std::string_view text, Sought sought, bool isTracked) const
    {
        Ends ends;
        std::optional<ParsedText> source;
        const SourceOnDemand lexed
            = [&]() -> const ParsedText & { return source ? *source : source.emplace(file.path, text); };
        if (sought.names)
            ends.uses = (file.leftOut ? m_inFixed : m_inChangeable).usesIn(file.path, text, lexed);
        if (file.holdsSettings()) {
            for (Use &use : std::views::values(ends.uses) | std::views::join)
                use.role = Role::Mention;
            return ends;
        }
        if (!sought.echoes)
            return ends;
        Echo::Access access = file.leftOut ? Echo::Access::Fixed : Echo::Access::Editable;
        if (isTracked && isLeftOutAs(file, LeftOut::Generated, LeftOut::Translation))
            access = Echo::Access::Generated;
        ends.echoes = m_echoes.echoesIn(file.path, text, access, lexed);
        for (Echo &echo : std::views::values(ends.echoes) | std::views::join) {
            if (isLeftOutAs(file, LeftOut::Patch))
                echo.kind = Echo::Kind::Patch;
            // A translated manual or page has words of its own, and only a program's keys and strings are looked up.
            else if (isLeftOutAs(file, LeftOut::Translation) && echo.kind != Echo::Kind::Reference
                     && echo.kind != Echo::Kind::Code && echo.use.context != Context::Comment
                     && echo.use.language->form != Language::Form::Manual)
                echo.kind = Echo::Kind::Catalogue;
            else if (isLeftOutAs(file, LeftOut::Translation) && echo.kind != Echo::Kind::Catalogue)
                echo.access = Echo::Access::Fixed;
        }
        if (file.isChangelog || isLeftOutAs(file, LeftOut::Changelog))
            keepLinksOfHistory(ends, file.leftOut ? 1 : firstReleasedLine(file.path, text));
        return ends;
    }

    const EchoFinder &echoes() const { return m_echoes; }

private:
    /// A changelog's released entries tell of texts as they were, but their links have to work.
    static void keepLinksOfHistory(Ends &ends, int firstLine)
    {
        const auto isHistory = [firstLine](const Echo &echo) { return echo.use.place.line->number >= firstLine; };
        for (std::vector<Echo> &echoes : std::views::values(ends.echoes)) {
            std::erase_if(echoes, [&](const Echo &echo) { return isHistory(echo) && !echo.reference; });
            for (Echo &echo : echoes | std::views::filter(isHistory))
                echo.access = Echo::Access::Fixed;
        }
    }

    static UseFinder::Changes withoutNewNames(const UseFinder::Changes &changes)
    {
        UseFinder::Changes oldNames;
        for (const UseFinder::Change &change : changes)
            oldNames.insert(oldNames.end(), {change.oldName, {}, change.isRenamed});
        return oldNames;
    }

    UseFinder m_inChangeable, m_inFixed;
    EchoFinder m_echoes;
};

/// How what is wanted differs from what was.
class Searcher::Difference {
public:
    Difference(const Wanted &before, const Wanted &now, const Vocabulary &vocabulary)
    {
        const auto newBefore = newNamesOf(before.changes);
        const auto newNow = newNamesOf(now.changes);
        Wanted added;
        for (const UseFinder::Change &change : now.changes) {
            if (before.changes.contains(change))
                continue;
            const bool isNewNameKnown = change.newName.empty() || newBefore.contains(change.newName);
            added.changes.insert({change.oldName, isNewNameKnown ? "" : change.newName});
            m_wordsOfNames.push_back(wordsOfName(change.oldName));
            if (!isNewNameKnown)
                m_wordsOfNames.push_back(wordsOfName(change.newName));
            // The first word of such a name is part of a longer one in a compiler's `-Dname`.
            if (!isNewNameKnown && isLower(change.newName[0]))
                m_wordsOfNames.push_back(wordsOfName('D' + change.newName));
        }
        for (const UseFinder::Change &change : before.changes) {
            if (!now.changes.contains(change))
                m_droppedNames.insert(
                    {change.oldName, newNow.contains(change.newName) ? change.oldName : change.newName});
        }
        std::ranges::set_difference(now.typos, before.typos, std::inserter(added.typos, added.typos.end()));
        for (const EchoFinder::Probe &probe : added.typos)
            addWordsOf(probe);
        for (const EchoFinder::Probe &probe : before.typos) {
            if (!now.typos.contains(probe))
                m_droppedTypos.insert(probe.typo);
        }
        if (isLarge())
            return;
        m_finders.emplace(added);
        // The rarest word rules a file out soonest.
        for (std::vector<std::vector<WordKey>> *all : {&m_wordsOfNames, &m_wordsOfTypos}) {
            for (std::vector<WordKey> &words : *all)
                std::ranges::sort(words, {}, [&](WordKey word) { return vocabulary.words.stored(word).fileCount; });
        }
    }

    /// Then nearly every file would have to be read to rule it out.
    bool isLarge() const { return m_wordsOfNames.size() + m_wordsOfTypos.size() > 1500; }
    bool isEmpty() const
    {
        return m_wordsOfNames.empty() && m_wordsOfTypos.empty() && m_droppedNames.empty() && m_droppedTypos.empty();
    }

    bool dropsAnyOf(const Ends &ends) const
    {
        return std::ranges::any_of(ends.uses, [this](const auto &uses) { return m_droppedNames.contains(uses.first); })
            || std::ranges::any_of(ends.echoes,
                                   [this](const auto &echoes) { return m_droppedTypos.contains(echoes.first); });
    }

    /// What of the sought the file may hold more of, as far as its words tell.
    Sought mayAddTo(const ScannedFile &file, Sought sought) const
    {
        const auto mayHold = [&](const std::vector<WordKey> &words) { return file.mayHoldAll(words); };
        // An expected output may have a typo as the end of a longer word.
        const bool mayEcho
            = isFixture(file.path) ? !m_wordsOfTypos.empty() : std::ranges::any_of(m_wordsOfTypos, mayHold);
        return {sought.names && std::ranges::any_of(m_wordsOfNames, mayHold), sought.echoes && mayEcho};
    }

    bool addsTo(const ScannedFile &file, std::string_view text, Sought sought) const
    {
        return m_finders->findAnyIn(file, text, sought);
    }

private:
    void addWordsOf(const EchoFinder::Probe &probe)
    {
        const std::vector<WordKey> first = wordsOfName(probe.firstWord());
        if (probe.reach != EchoFinder::Probe::Reach::AlsoInPart) {
            std::ranges::copy_if(std::array{probe.before, probe.after, probe.further},
                                 std::back_inserter(m_wordsOfTypos.emplace_back(first)), std::identity());
            return;
        }
        for (const WordKey neighbour : {probe.before, probe.after}) {
            if (neighbour != 0)
                m_wordsOfTypos.emplace_back(first).push_back(neighbour);
        }
    }

    std::vector<std::vector<WordKey>> m_wordsOfNames, m_wordsOfTypos;
    std::unordered_set<std::string> m_droppedNames, m_droppedTypos;
    std::optional<Finders> m_finders;
};

/// One search, file by file.
class Searcher::Pass {
public:
    /// Without an earlier search, it is as if one had looked for nothing.
    Pass(const Repository &repository, const Vocabulary &vocabulary, const Wanted &wanted,
         const std::optional<ScanCache::Content> &earlier)
        : m_repository(repository)
        , m_finders(wanted)
        , m_wantsNames(!wanted.changes.empty())
        , m_readers(workerCount(), FileReader(repository.root()))
        , m_repositories(workerCount())
    {
        Wanted before;
        if (earlier)
            earlier->unpacker()(before.changes, before.typos, m_earlier.emplace());
        m_difference.emplace(before, wanted, vocabulary);
    }

    /// `tracked` is null for any other file. Fills the entry for the cache, if one is given.
    Found search(const ScannedFile &file, const TrackedFile *tracked, Memo::Entry *entry, unsigned worker)
    {
        if (!file.isSearched())
            return {};
        if (tracked && file.facts.digest == 0)
            return searchUnexamined(file, *tracked, entry, worker);
        Found found;
        if (!file.facts.hints.empty())
            found.hints = std::make_unique<FileHints>(Unpacker(file.facts.hints.view()).next<FileHints>());
        const Sought sought{m_wantsNames && file.mayUseNames(), true};
        const unsigned treatment = (file.leftOut ? file.leftOut->reason + 1U : 0) << 1 | unsigned(file.isChangelog);
        const std::uint64_t key = digestOf(file.path, mixBits(file.facts.digest, treatment));
        const Bytes *recalled = tracked ? recall(file, key, found) : nullptr;
        const Sought further = recalled ? m_difference->mayAddTo(file, sought) : sought;
        const auto text = further.names || further.echoes ? m_readers[worker].read(file) : std::nullopt;
        if (recalled && (!text || !m_difference->addsTo(file, *text, further))) {
            const bool isRuledOut
                = (!further.names && !further.echoes) || (text && digestOf(*text) == file.facts.digest);
            if (entry && isRuledOut && !file.suppliedBytes)
                *entry = {key, *recalled};
            return found;
        }
        ++searchedAnew;
        Ends ends = text ? m_finders.read(file, *text, sought, tracked != nullptr) : Ends();
        if (text && !tracked && !file.suppliedBytes)
            found.hints = std::make_unique<FileHints>(FileHints::of(file.path, *text));
        const bool isAsExamined
            = text ? entry && digestOf(*text) == file.facts.digest : !sought.names && !sought.echoes;
        if (entry && isAsExamined && !file.suppliedBytes)
            *entry = {key, packed(file, ends)};
        found.ends = ends.isEmpty() ? nullptr : std::make_unique<Ends>(std::move(ends));
        return found;
    }

    const EchoFinder &echoes() const { return m_finders.echoes(); }

    bool wantsOthersThanBefore() const { return !m_difference->isEmpty(); }

    std::atomic<std::size_t> searchedAnew = 0;
    std::atomic<bool> lacksFiles = false;

private:
    static Bytes packed(const ScannedFile &file, const Ends &ends)
    {
        return ends.isEmpty() ? Bytes() : Bytes(Packer(file.path)(ends.uses, ends.echoes).bytes);
    }

    /// One that the first pass has no text of: it is binary, too large, behind a filter, or not checked out.
    Found searchUnexamined(const ScannedFile &file, const TrackedFile &tracked, Memo::Entry *entry, unsigned worker)
    {
        if (isLeftOutAs(file, LeftOut::Absent) && !tracked.skipsWorkTree)
            return {};
        const std::string fullPath = m_repository.pathOf(file.path);
        const std::uint64_t version
            = tracked.skipsWorkTree ? digestOf(tracked.entry.id) : settledStampOf(fullPath).value;
        const std::uint64_t key = digestOf(file.path, mixBits(version, file.leftOut ? file.leftOut->reason + 1U : 0));
        Found found;
        const Bytes *recalled
            = version != 0 && m_earlier && m_difference->isEmpty() ? recall(file, key, found) : nullptr;
        if (recalled) {
            if (entry)
                *entry = {key, *recalled};
            return found;
        }
        ScannedFile stored{static_cast<const WorkFile &>(file)};
        if (tracked.skipsWorkTree) {
            const Repository &repository
                = m_repositories[worker] ? *m_repositories[worker] : m_repositories[worker].emplace(m_repository);
            if (!tracked.entry.isRegular())
                return {};
            if (!repository.hasObject(tracked.entry.id)) {
                lacksFiles = true;
                return {};
            }
            stored.suppliedBytes = repository.blob(tracked.entry.id);
            stored.leftOut = LeftOut{file.path, leftOutByPath(file.path).value_or(LeftOut::Absent)};
        }
        Ends ends;
        const auto addBytes = [&](std::string_view bytes) {
            echoes().addEchoesInData(file.path, bytes, Echo::Kind::Bytes, ends.echoes);
        };
        if (const auto text
            = isLeftOutAs(file, LeftOut::Binary, LeftOut::TooLarge) ? std::nullopt : m_readers[worker].read(stored))
            ends = m_finders.read(stored, *text, {m_wantsNames && stored.mayUseNames(), true}, false);
        else if (stored.suppliedBytes)
            addBytes(*stored.suppliedBytes);
        else
            forEachPartOfBytes(fullPath, addBytes);
        if (entry && version != 0)
            *entry = {key, packed(file, ends)};
        return {ends.isEmpty() ? nullptr : std::make_unique<Ends>(std::move(ends))};
    }

    /// Null unless all that the earlier search found in the file still stands.
    const Bytes *recall(const ScannedFile &file, std::uint64_t key, Found &found) const
    {
        static const Bytes nothing;
        if (m_difference->isLarge())
            return nullptr;
        const Bytes *packed = m_earlier ? m_earlier->find(key) : &nothing;
        if (!packed || packed->empty())
            return packed;
        found.ends = std::make_unique<Ends>();
        Unpacker(packed->view(), file.path)(found.ends->uses, found.ends->echoes);
        return m_difference->dropsAnyOf(*found.ends) ? nullptr : packed;
    }

    const Repository &m_repository;
    Finders m_finders;
    bool m_wantsNames;
    std::vector<FileReader> m_readers;
    std::vector<std::optional<Repository>> m_repositories;
    std::optional<Memo> m_earlier;
    std::optional<Difference> m_difference;
};

void Searcher::prepare()
{
    if (!m_listing.valid())
        m_listing = std::async(std::launch::async, OtherFiles::of, m_repository.location());
}

void Searcher::waitForListing() const
{
    if (m_listing.valid())
        m_listing.wait();
}

RepositorySearch Searcher::search(const std::vector<TrackedFile> &tracked, const std::vector<ScannedFile> &files,
                                  Census &census, const Wanted &wanted, const ScanCache &cache,
                                  std::optional<std::uint64_t> variant)
{
    if (wanted.changes.empty() && wanted.typos.empty()) {
        RepositorySearch nothing;
        offerReading(files, nothing);
        return nothing;
    }
    prepare();
    const ScanCache::Name name{"ends", variant.value_or(0)};
    Pass pass(m_repository, census.vocabulary(), wanted, variant ? cache.read(name) : std::nullopt);
    census.forgetWords();
    std::vector<Memo::Entry> entries(variant && cache.isUsed() ? files.size() : 0);
    m_inTracked.resize(files.size());
    m_progress.forEach(ScanProgress::FindingNames, files.size(), [&](std::size_t i, unsigned worker) {
        m_inTracked[i] = pass.search(files[i], &tracked[i], entries.empty() ? nullptr : &entries[i], worker);
    });
    constexpr std::size_t shareLeft = 200;
    if (!entries.empty() && (pass.wantsOthersThanBefore() || pass.searchedAnew * shareLeft > files.size())) {
        const Memo memo(std::move(entries));
        cache.write(name, Packer()(wanted.changes, wanted.typos, memo), m_progress.stop);
    }

    m_others = m_listing.get();
    // A supplied text may stand for an untracked file.
    std::erase_if(m_others.untracked, [&](const ScannedFile &file) {
        return std::ranges::binary_search(files, file.path, {}, &ScannedFile::path);
    });
    for (const auto &[others, found] :
         {std::tie(m_others.untracked, m_inUntracked), std::tie(m_others.inHead, m_inHead)}) {
        found.resize(others.size());
        parallelFor(others.size(), m_progress.stop, [&](std::size_t i, unsigned worker) {
            found[i] = pass.search(others[i], nullptr, nullptr, worker);
        });
    }
    dropWhatWorkFilesHave(files);
    std::string_view previous;
    for (const ScannedFile &file : files) {
        for (std::string_view path = file.path; !isWithin(previous, path); path = folderOf(path))
            pass.echoes().addEchoesInData(path, stemOf(path), Echo::Kind::FileName, m_inPaths);
        previous = file.path;
    }

    RepositorySearch search{.lacksFiles = pass.lacksFiles};
    search.hasCatalogues = std::ranges::any_of(files, [](const ScannedFile &file) {
        return isLeftOutAs(file, LeftOut::Translation) && isAmong(extensionOf(file.path), "po ts");
    });
    gather(files, m_inTracked, search);
    gather(m_others.untracked, m_inUntracked, search);
    gather(m_others.inHead, m_inHead, search);
    for (const auto &[typo, echoes] : m_inPaths) {
        for (const Echo &echo : echoes)
            search.echoes[typo].push_back(&echo);
    }
    std::ranges::stable_sort(search.hints, {}, &RepositorySearch::Hint::first);
    offerReading(files, search);
    return search;
}

/// A commit finds the uses of a name in HEAD by itself, and the places that a work file still has are ends already.
void Searcher::dropWhatWorkFilesHave(const std::vector<ScannedFile> &files)
{
    for (const auto &[old, found] : std::views::zip(m_others.inHead, m_inHead)) {
        if (!found.ends)
            continue;
        found.ends->uses.clear();
        const auto file = std::ranges::lower_bound(files, old.path, {}, &ScannedFile::path);
        const Ends *now = file != files.end() && file->path == old.path
            ? m_inTracked[std::size_t(file - files.begin())].ends.get()
            : nullptr;
        for (auto &[typo, echoes] : found.ends->echoes) {
            std::set<WordKey> lines;
            std::set<Phrase> phrases;
            for (const Echo &echo :
                 now && now->echoes.contains(typo) ? std::span(now->echoes.at(typo)) : std::span<const Echo>()) {
                lines.insert(echo.line);
                phrases.insert(echo.phrase);
            }
            // What has been corrected or reworded since is no longer anything's source.
            std::erase_if(echoes, [&](const Echo &echo) {
                const bool onlySpeaks = echo.kind == Echo::Kind::Remark || echo.kind == Echo::Kind::Shown
                    || echo.kind == Echo::Kind::Code;
                return onlySpeaks || lines.contains(echo.line) || phrases.contains(echo.phrase);
            });
        }
    }
}

void Searcher::offerReading(const std::vector<ScannedFile> &files, RepositorySearch &search) const
{
    const auto documentOf = [&files, root = m_repository.root()](std::string_view path) {
        const auto file = std::ranges::lower_bound(files, path, {}, &ScannedFile::path);
        FileReader reader(root);
        const bool isTracked = file != files.end() && file->path == path;
        return (isTracked ? reader.read(*file) : reader.read({.path = std::string(path)})) ? reader.document()
                                                                                           : Document();
    };
    search.textOf = [documentOf](std::string_view path) { return std::string(documentOf(path).text()); };
    search.bytesOf = [documentOf](std::string_view path) { return documentOf(path).takeBytes(); };
    search.filesThatMayHold = [&files](std::string_view name) {
        const std::vector<WordKey> words = wordsOfName(name);
        std::vector<std::string_view> paths;
        for (const ScannedFile &file : files) {
            if (file.mayUseNames() && file.mayHoldAll(words))
                paths.push_back(file.path);
        }
        return paths;
    };
}

void Searcher::gather(const std::vector<ScannedFile> &files, const std::vector<Found> &found, RepositorySearch &search)
{
    for (const auto &[file, inFile] : std::views::zip(files, found)) {
        if (inFile.hints) {
            const auto &[definitions, checksums] = *inFile.hints;
            for (const WordKey name : definitions.names)
                search.hints.emplace_back(name, &file.path);
            search.pastedFragments.insert(definitions.pastedFragments.begin(), definitions.pastedFragments.end());
            if (!checksums.checksums.empty())
                search.checksums.push_back({file.path, &checksums});
        }
        if (!inFile.ends)
            continue;
        for (const auto &[name, uses] : inFile.ends->uses)
            (file.leftOut ? search.fixedUses : search.uses)[name].emplace_back(uses);
        for (const auto &[typo, echoes] : inFile.ends->echoes) {
            for (const Echo &echo : echoes)
                search.echoes[typo].push_back(&echo);
        }
    }
}

} // namespace stet
