#include "engine/scan/scanner.h"

#include "engine/base/error.h"
#include "engine/config/privatewords.h"
#include "engine/files/commitfiles.h"
#include "engine/links/placewarnings.h"
#include "engine/scan/detector.h"
#include "engine/scan/indexer.h"
#include "engine/scan/linker.h"
#include "engine/scan/ownmessages.h"
#include "engine/scan/relatedfiles.h"
#include "engine/scan/scope.h"

#include <numeric>

namespace stet {

namespace {

/// Damage shows only when a result is taken from the cache, so the work is then done again without reading that.
ScanResult despiteDamagedCache(const std::function<ScanResult(bool isCacheSound)> &work)
try {
    return work(true);
} catch (const DamagedBytes &) {
    return work(false);
}

} // namespace

QString ScanProgress::activity() const
{
    return std::array{Scanner::tr("Counting words"), Scanner::tr("Judging words"), Scanner::tr("Locating typos"),
                      Scanner::tr("Tracing names")}
        .at(phase);
}

/// One scan, from listing the files to linking the findings.
class Scanner::Run {
public:
    Run(const Scanner &scanner, Progress progress, Indexer::CacheUse cacheUse)
        : m_scanner(scanner)
        , m_progress(std::move(progress))
        , m_resultsFile(m_repository, "results", identityOfCache())
        , m_cache(cacheUse == Indexer::CacheUse::None ? ResultCache() : ResultCache(m_resultsFile))
        , m_indexer(m_repository, scanner.m_lexicon, cacheUse, m_progress)
        , m_searcher(m_repository, m_options.commit.empty() ? Searcher::Subject::WorkTree : Searcher::Subject::Commit,
                     m_progress)
    {
    }

    const Progress &progress() const { return m_progress; }

    ScanResult find(const std::function<void(ScanResult)> &onPreview)
    {
        listFiles();
        m_notes.emplace(m_scanner.m_lexicon, m_cache, m_options, m_tracked.size());
        Scope &scope = m_scope.emplace(m_repository, m_options, m_tracked, m_files);
        std::optional<FileIndexes> asked = m_options.renames.empty() ? scope.filesAskedFor() : std::nullopt;
        if (asked && asked->size() > fewFiles)
            asked.reset();
        if (scope.isWhole())
            m_searcher.prepare();
        if (!m_options.imported)
            indexFiles(!asked);
        ScanResult result = detect(scope, asked, m_finder.emplace(m_indexer.index(), m_files), onPreview);
        m_detector.reset();
        m_indexer.forgetCounts();
        m_scanner.m_lexicon.dropPages();
        m_resultsFile.dropPages();
        return result;
    }

    /// With `isNarrowed`, only what is within the scope is reported.
    void link(ScanResult &result, const ScanOptions &options, bool isNarrowed)
    {
        LinkJob job{m_repository.root(), m_tracked, m_files, options, {}, {}, m_progress.stop};
        job.search = [&](const Searcher::Wanted &wanted) {
            RepositorySearch search = m_searcher.search(
                {m_tracked, m_files, m_finder.value(), m_cache, [this] { m_indexer.forgetPairs(); }}, wanted);
            search.textOfSettings = [this, ofWorkFile = textsBelow(m_repository.root())](std::string_view path) {
                const FileContent *stored = m_commitFiles.find(std::string(path));
                return stored ? std::string(Document(stored->bytes).text()) : ofWorkFile(path);
            };
            m_indexer.forgetSections();
            m_resultsFile.dropPages();
            return search;
        };
        if (isNarrowed && m_scope && !m_scope->isWhole())
            job.narrow = std::bind_front(&Scope::narrow, &*m_scope);
        linkScan(result, job);
        if (m_options.wantsGitLines)
            result.gitLines = gitLinesOf(result);
        m_cache.save(m_progress.stop);
        waitForBackgroundWork();
    }

    /// A scan may not need all that it has begun, and a thread that runs on while the process exits can hang it.
    void waitForBackgroundWork() const
    {
        m_scanner.m_dictionaries.waitUntilLoaded();
        m_indexer.waitForCache();
        m_searcher.waitForListing();
    }

private:
    /// With more, it is quicker to take the findings of all files from the cache.
    static constexpr std::size_t fewFiles = 300;

    void indexFiles(bool locatesInAll)
    {
        if (locatesInAll)
            m_cache.startKeeping();
        m_indexer.take(m_tracked, m_files, [this, locatesInAll](ScannedFile &file, const SourceText &source) {
            if (locatesInAll)
                m_notes->prepare(file, source);
        });
    }

    void listFiles()
    {
        const ObjectId &commit = m_options.commit;
        // A push is checked in all the files that it changes, wherever they are.
        m_tracked = commit.empty()    ? trackedFiles(m_repository)
            : m_options.bases.empty() ? filesWithinSparseCheckout(m_repository, commit, m_options.paths)
                                      : filesOf(m_repository, commit);
        // First, so that a partial clone has the commit's attributes when git is asked for them.
        if (!commit.empty())
            m_commitFiles = CommitFiles(m_repository, commit, m_tracked, m_options.paths);
        Scope::addUntrackedFiles(m_tracked, m_repository, m_options);
        if (m_tracked.empty())
            throw Error(Scanner::tr("%1 is an empty repository: it tracks no files. Add some with “git add”.")
                            .arg(toQString(m_repository.root())));
        std::vector<std::string_view> paths(m_tracked.size());
        std::ranges::copy(m_tracked | std::views::transform(&TrackedFile::path), paths.begin());
        const auto isLeftOut = [](std::string_view path) { return leftOutByPath(path).has_value(); };
        const auto fileOfCommit = [this](const std::string &path) { return m_commitFiles.find(path); };
        m_config = std::make_shared<Config>(Config::load(m_repository.root(), paths, isLeftOut, fileOfCommit));
        addPrivateWords(*m_config, m_repository.commonFolder());
        RuleSet &own = m_config->ruleSets.emplace_back();
        own.locale = m_options.locale;
        for (const auto &[word, correction] : m_options.corrections)
            own.corrections[word] = {correction};

        // Another tool has chosen its files already.
        const QStringList includes = m_options.imported ? QStringList{"*"} : m_options.includes;
        m_files.resize(m_tracked.size());
        describeFiles(
            m_repository, m_tracked, *m_config, includes, [this](std::size_t i) -> WorkFile & { return m_files[i]; },
            m_progress.stop, m_commitFiles.hasOtherAttributes() ? commit : ObjectId());
        for (ScannedFile &file : m_files) {
            file.isListedForChecking = !file.leftOut;
            if (const auto replaced = m_scanner.m_replaced.find(file.path); replaced != m_scanner.m_replaced.end())
                file.suppliedBytes = replaced->second;
            else if (const FileContent *stored = m_commitFiles.find(file.path); stored && stored->wasRead())
                file.suppliedBytes = stored->bytes;
        }
    }

    /// With all findings of the typos that are to be reported.
    ScanResult detect(Scope &scope, const std::optional<FileIndexes> &asked, const FileFinder &finder,
                      const std::function<void(ScanResult)> &onPreview)
    {
        Detector &detector = m_detector.emplace(
            Detector::Job{m_repository.root(), m_scanner.m_lexicon, m_scanner.m_dictionaries, m_indexer.counts(),
                          finder, *m_notes, *m_config, m_options, m_files, m_cache, m_progress});
        if (m_options.imported) {
            locateImported(*m_options.imported);
            return resultWith(takeFindings({}));
        }
        if (std::optional<std::vector<Finding>> findings = asked ? findAround(*asked, scope, finder) : std::nullopt)
            return resultWith(*std::move(findings));
        m_cache.startKeeping();
        detector.judgeAll();
        FileIndexes pending(m_files.size());
        std::iota(pending.begin(), pending.end(), 0);
        constexpr std::size_t largeScan = 3000;
        if (onPreview && pending.size() > largeScan && scope.isWhole())
            onPreview(locateSurestWords(pending));
        detector.locate(pending);
        std::vector<std::string_view> paths;
        forEachNamedPath(m_files, [&](std::string_view path) { paths.push_back(path); });
        return resultWith(takeFindings(detector.inNames(paths)));
    }

    /// Looks only at these files and at those that share a typo with them. Nothing if they are too many for that.
    std::optional<std::vector<Finding>> findAround(const FileIndexes &asked, Scope &scope, const FileFinder &finder)
    {
        const auto findIn = [this](const FileIndexes &some) {
            m_detector->judgeWordsOf(some);
            m_detector->locate(some);
            return takeFindings(m_detector->inNames(namedPathsOf(m_files, some)));
        };
        std::vector<Finding> findings = findIn(asked);
        std::vector<Finding> reported = findings;
        scope.narrow(reported);
        if (reported.empty())
            return reported;
        m_searcher.prepare();
        FileIndexes related;
        std::ranges::set_union(asked, filesSharingTypos(reported, m_files, m_indexer.counts(), finder),
                               std::back_inserter(related));
        if (related.size() > 4 * fewFiles)
            return std::nullopt;
        return related.size() == asked.size() ? findings : findIn(related);
    }

    /// Takes the files that hold them out of `pending`.
    ScanResult locateSurestWords(FileIndexes &pending)
    {
        constexpr std::size_t previewWords = 40;
        const std::unordered_set<WordKey> words = m_detector->surestWords(previewWords);
        const auto rest = std::ranges::stable_partition(
            pending, [&](std::size_t index) { return m_detector->holdsAny(m_files[index], words); });
        const FileIndexes first(pending.begin(), rest.begin());
        pending.erase(pending.begin(), rest.begin());
        m_detector->locate(first);
        std::vector<Finding> findings;
        for (const std::size_t index : first) {
            std::ranges::copy_if(m_files[index].findings, std::back_inserter(findings), [&](const Finding &finding) {
                return !finding.isName() && words.contains(keyOf(finding.typo));
            });
        }
        return resultWith(std::move(findings));
    }

    void locateImported(const ImportedTypos &typos)
    {
        FileReader reader(m_repository.root());
        std::size_t matched = 0;
        for (ScannedFile &file : m_files) {
            const auto reported = typos.find(file.path);
            matched += std::size_t(reported != typos.end());
            const auto text = reported == typos.end() || file.leftOut ? std::nullopt : reader.readAndNote(file);
            if (!text)
                continue;
            file.findings = m_detector->imported(ParsedText(file.path, *text), reported->second);
            if (leftOutByPath(file.path) || leftOutByContent(file.path, *text)) {
                for (Finding &finding : file.findings)
                    finding.warning = leftOutKind;
            }
        }
        if (matched < typos.size())
            m_config->notices << Scanner::tr("%n imported file(s) are not tracked in this repository.", nullptr,
                                             int(typos.size() - matched));
    }

    /// The files' findings and those in their names, in the order of paths.
    std::vector<Finding> takeFindings(std::vector<Finding> inNames)
    {
        const auto pathOf = [](const Finding &finding) -> const std::string & { return finding.place.path(); };
        std::ranges::stable_sort(inNames, {}, pathOf);
        std::vector<Finding> findings;
        findings.reserve(std::ranges::fold_left(
            m_files, inNames.size(), [](std::size_t sum, const auto &file) { return sum + file.findings.size(); }));
        auto name = inNames.begin();
        for (ScannedFile &file : m_files) {
            for (; name != inNames.end() && pathOf(*name) <= file.path; ++name)
                findings.push_back(std::move(*name));
            std::vector<Finding> own = std::exchange(file.findings, std::vector<Finding>());
            std::ranges::move(own, std::back_inserter(findings));
        }
        std::move(name, inNames.end(), std::back_inserter(findings));
        return findings;
    }

    GitLines gitLinesOf(const ScanResult &result) const
    {
        std::set<std::string_view> paths;
        for (const Finding &finding : result.findings)
            paths.insert(finding.place.path());
        for (const Link &link : result.links) {
            for (const Use &end : link.uses)
                paths.insert(end.place.path());
        }
        GitLines lines;
        FileReader reader(m_repository.root());
        for (const ScannedFile &file : m_files) {
            if (paths.contains(file.path) && reader.read(file))
                lines.add(file.path, reader.document());
        }
        return lines;
    }

    ScanResult resultWith(std::vector<Finding> findings) const
    {
        ScanResult result{.findings = std::move(findings), .config = m_config};
        for (const ScannedFile &file : m_files) {
            if (file.leftOut)
                result.leftOut.push_back(*file.leftOut);
            for (const int line : file.facts.longLines)
                result.leftOut.push_back({file.path, LeftOut::LongLine, QString::number(line)});
            result.filesChecked += std::size_t(!file.leftOut);
            result.bytesChecked += file.facts.isCounted ? file.facts.size : 0;
        }
        return result;
    }

    const Scanner &m_scanner;
    const Repository &m_repository = m_scanner.m_repository;
    const ScanOptions &m_options = m_scanner.m_options;
    Progress m_progress;
    CacheFile m_resultsFile;
    ResultCache m_cache;
    std::optional<Notes> m_notes;
    std::shared_ptr<Config> m_config;
    std::vector<TrackedFile> m_tracked;
    std::vector<ScannedFile> m_files;
    CommitFiles m_commitFiles;
    std::optional<Scope> m_scope;
    Indexer m_indexer;
    std::optional<FileFinder> m_finder;
    std::optional<Detector> m_detector;
    Searcher m_searcher;
};

Scanner::Scanner(RepositoryLocation location, ScanOptions options)
    : m_dictionaries(options.language)
    , m_repository(std::move(location))
    , m_options(std::move(options))
{
    keepFreedMemory();
}

Scanner::~Scanner() = default;

Scanner::Run &Scanner::startRun(bool isCacheSound, Progress progress)
{
    using enum Indexer::CacheUse;
    const bool usesCache = m_options.usesCache && !m_options.imported;
    m_run.reset();
    m_run = std::make_unique<Run>(*this, std::move(progress),
                                  !isCacheSound   ? WriteOnly
                                      : usesCache ? ReadAndWrite
                                                  : None);
    return *m_run;
}

ScanResult Scanner::scan(const std::stop_token &stop, const Observer &observer)
{
    m_replaced.clear();
    const bool readsMessages = m_options.checksMessages && !m_options.since.empty() && m_options.paths.empty()
        && !m_options.supplied && !m_options.imported;
    std::vector<Finding> inMessages
        = readsMessages ? findingsInOwnMessages(m_repository, m_options, stop) : std::vector<Finding>();
    ScanResult scanned = despiteDamagedCache([&](bool isCacheSound) {
        Run &run = startRun(isCacheSound, {stop, observer.onProgress});
        ScanResult result = run.find(observer.onPreview);
        run.link(result, m_options, true);
        return result;
    });
    const std::ptrdiff_t inFiles = std::ssize(scanned.findings);
    std::ranges::move(inMessages, std::back_inserter(scanned.findings));
    std::ranges::inplace_merge(scanned.findings, scanned.findings.begin() + inFiles, {},
                               [](const Finding &finding) -> const std::string & { return finding.place.path(); });
    return scanned;
}

ScanResult Scanner::find(Replaced replaced, const std::stop_token &stop, const Observer &observer)
{
    m_replaced = std::move(replaced);
    return despiteDamagedCache([&](bool isCacheSound) {
        Run &run = startRun(isCacheSound, {stop, observer.onProgress});
        ScanResult result = run.find({});
        run.waitForBackgroundWork();
        return result;
    });
}

void Scanner::link(ScanResult &result, std::map<std::string, std::string> renames)
{
    const ScanOptions options{.lowest = Confidence::Possible, .renames = std::move(renames)};
    result = despiteDamagedCache([&](bool isCacheSound) {
        if (!isCacheSound)
            startRun(false, m_run->progress()).find({});
        ScanResult linked = result;
        m_run->link(linked, options, false);
        return linked;
    });
}

} // namespace stet
