#include "engine/scan/searcher.h"

#include "engine/base/limits.h"
#include "engine/files/changelog.h"
#include "engine/links/testfiles.h"
#include "engine/scan/fields.h"

namespace stet {

namespace {

/// A slip made of real words is no suspect where it is not reported, so all tests and manuals may repeat one.
bool mayEchoTypos(const ScannedFile &file)
{
    return file.leftOut || file.isChangelog || file.holdsSuspects || isTestFile(file.path) || isFixture(file.path)
        || languageOf(file.path, {}).form == Language::Form::Manual;
}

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

/// By new name, whether it may become a macro's.
std::map<std::string_view, bool> newNamesOf(const UseFinder::Changes &changes)
{
    std::map<std::string_view, bool> names;
    for (const UseFinder::Change &change : changes)
        names[change.newName] |= change.mayBeMacro;
    return names;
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
        std::optional<SourceText> source;
        const SourceOnDemand lexed
            = [&]() -> const SourceText & { return source ? *source : source.emplace(file.path, text); };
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
        if (isTracked && file.leftOut && file.leftOut->reason == LeftOut::Generated)
            access = Echo::Access::Generated;
        ends.echoes = m_echoes.echoesIn(file.path, text, access, lexed);
        if (file.isChangelog || (file.leftOut && file.leftOut->reason == LeftOut::Changelog))
            keepLinksOfHistory(ends, file.leftOut ? 1 : firstReleasedLine(file.path, text));
        return ends;
    }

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
            oldNames.insert(oldNames.end(), {change.oldName});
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
        const auto isAsWantedIn = [](const std::map<std::string_view, bool> &names, const UseFinder::Change &change) {
            const auto found = names.find(change.newName);
            return found != names.end() && (found->second || !change.mayBeMacro);
        };
        Wanted added;
        for (const UseFinder::Change &change : now.changes) {
            if (before.changes.contains(change))
                continue;
            const bool isNewNameKnown = change.newName.empty() || isAsWantedIn(newBefore, change);
            added.changes.insert({change.oldName, isNewNameKnown ? "" : change.newName});
            m_wordsOfNames.push_back(wordsOfName(change.oldName));
            if (!isNewNameKnown)
                m_wordsOfNames.push_back(wordsOfName(change.newName));
        }
        for (const UseFinder::Change &change : before.changes) {
            if (!now.changes.contains(change))
                m_droppedNames.insert({change.oldName, isAsWantedIn(newNow, change) ? change.oldName : change.newName});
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
        return {sought.names && std::ranges::any_of(m_wordsOfNames, mayHold),
                sought.echoes && std::ranges::any_of(m_wordsOfTypos, mayHold)};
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
    Pass(const std::string &root, const Vocabulary &vocabulary, const Wanted &wanted,
         const std::optional<ScanCache::Content> &earlier)
        : m_finders(wanted)
        , m_wantsNames(!wanted.changes.empty())
        , m_readers(workerCount(), FileReader(root))
    {
        Wanted before;
        if (earlier)
            earlier->unpacker()(before.changes, before.typos, m_earlier.emplace());
        m_difference.emplace(before, wanted, vocabulary);
    }

    /// Fills the entry for the cache, if one is given.
    Found search(const ScannedFile &file, bool isTracked, Memo::Entry *entry, unsigned worker)
    {
        const bool isExamined = file.facts.treatment != 0;
        if (!file.isSearched() || (isExamined && file.facts.digest == 0))
            return {};
        Found found;
        if (m_wantsNames && !file.facts.outline.empty())
            found.outline = std::make_unique<FileOutline>(Unpacker(file.facts.outline.view()).next<FileOutline>());
        const bool mayEcho = mayEchoTypos(file);
        const Sought sought{m_wantsNames && file.mayUseNames(), mayEcho};
        const unsigned treatment
            = (file.leftOut ? file.leftOut->reason + 1U : 0) << 2 | unsigned(file.isChangelog) << 1 | unsigned(mayEcho);
        const std::uint64_t key = digestOf(file.path, mixBits(file.facts.digest, treatment));

        const Bytes *recalled = isExamined ? recall(file, key, found) : nullptr;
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
        Ends ends = text ? m_finders.read(file, *text, sought, isTracked) : Ends();
        if (text && sought.names && !isExamined)
            found.outline = std::make_unique<FileOutline>(FileOutline::of(file.path, *text));
        const bool isAsExamined
            = text ? entry && digestOf(*text) == file.facts.digest : !sought.names && !sought.echoes;
        if (entry && isExamined && isAsExamined && !file.suppliedBytes)
            *entry = {key, ends.isEmpty() ? Bytes() : Bytes(Packer(file.path)(ends.uses, ends.echoes).bytes)};
        found.ends = ends.isEmpty() ? nullptr : std::make_unique<Ends>(std::move(ends));
        return found;
    }

    bool wantsOthersThanBefore() const { return !m_difference->isEmpty(); }

    std::atomic<std::size_t> searchedAnew = 0;

private:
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

    Finders m_finders;
    bool m_wantsNames;
    std::vector<FileReader> m_readers;
    std::optional<Memo> m_earlier;
    std::optional<Difference> m_difference;
};

void Searcher::prepare()
{
    if (!m_untrackedPaths.valid())
        m_untrackedPaths = std::async(std::launch::async, untrackedFiles, std::cref(m_repository));
}

RepositorySearch Searcher::search(const std::vector<ScannedFile> &files, Census &census, const Wanted &wanted,
                                  const ScanCache &cache, std::optional<std::uint64_t> variant)
{
    if (wanted.changes.empty() && wanted.typos.empty())
        return {};
    prepare();
    const ScanCache::Name name{"ends", variant.value_or(0)};
    Pass pass(m_repository.root(), census.vocabulary(), wanted, variant ? cache.read(name) : std::nullopt);
    census.forgetWords();
    std::vector<Memo::Entry> entries(variant && cache.isUsed() ? files.size() : 0);
    m_inTracked.resize(files.size());
    m_progress.forEach(ScanProgress::FindingNames, files.size(), [&](std::size_t i, unsigned worker) {
        m_inTracked[i] = pass.search(files[i], true, entries.empty() ? nullptr : &entries[i], worker);
    });
    constexpr std::size_t shareLeft = 200;
    if (!entries.empty() && (pass.wantsOthersThanBefore() || pass.searchedAnew * shareLeft > files.size())) {
        const Memo memo(std::move(entries));
        cache.write(name, Packer()(wanted.changes, wanted.typos, memo), m_progress.stop);
    }

    for (const std::string &path : m_untrackedPaths.get()) {
        // A supplied text may stand for an untracked file.
        if (!std::ranges::binary_search(files, path, {}, &ScannedFile::path))
            m_untracked.push_back(
                {{.path = path, .leftOut = LeftOut{path, leftOutByPath(path).value_or(LeftOut::Generated)}}});
    }
    m_inUntracked.resize(m_untracked.size());
    parallelFor(m_untracked.size(), m_progress.stop, [&](std::size_t i, unsigned worker) {
        m_inUntracked[i] = pass.search(m_untracked[i], false, nullptr, worker);
    });
    RepositorySearch search;
    gather(files, m_inTracked, search);
    gather(m_untracked, m_inUntracked, search);
    return search;
}

void Searcher::gather(const std::vector<ScannedFile> &files, const std::vector<Found> &found, RepositorySearch &search)
{
    for (const auto &[file, inFile] : std::views::zip(files, found)) {
        if (inFile.outline) {
            search.outlines.push_back({file.path, &inFile.outline->outline});
            search.pastedFragments.insert(inFile.outline->pastedFragments.begin(),
                                          inFile.outline->pastedFragments.end());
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
