// The steps of a scan, in order:
//
// 1. FileList lists the files and loads the configuration. Scope works out which part of them is asked for.
// 2. Indexer reads the files, and counts and indexes their words. This is called the first pass.
// 3. Detector has each unknown word judged once (Verdicts). A word that may be a typo is called a suspect.
// 4. Detector opens the files that hold suspects, and turns those into findings (Locator).
// 5. linkScan searches for the other places of their names and typos (Searcher), and links them.
//
// Run::find takes the first four steps, and Run::link the last.

#include "engine/scan/scanner.h"

#include "engine/scan/detection.h"
#include "engine/scan/indexer.h"
#include "engine/scan/linker.h"
#include "engine/scan/ownmessages.h"
#include "engine/scan/relatedfiles.h"
#include "engine/scan/scope.h"

namespace stet {

namespace {

/// Damage to the cache shows only when the damaged part is used. The work is then repeated without the cached facts.
ScanResult retryIfCacheIsDamaged(const std::function<ScanResult(bool isCacheSound)> &work)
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

/// One attempt at a scan, with the state that its steps share.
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

    /// The result has all findings of the typos that are to be reported, also those outside the scope.
    ScanResult find(const std::function<void(ScanResult)> &onPreview)
    {
        m_list.load(m_scanner.m_replaced, m_progress.stop);
        m_notes.emplace(m_scanner.m_lexicon, m_cache, m_options, m_list.tracked.size());
        m_scope.emplace(m_repository, m_options, m_list.tracked, m_list.files);
        const std::optional<FileIndexes> asked = filesAskedForIfFew();
        if (m_scope->isWhole())
            m_searcher.prepare();

        if (!m_options.imported)
            indexFiles(!asked);
        m_finder.emplace(m_indexer.index(), m_list.files);

        ScanResult result = m_list.resultWith(detect(asked, onPreview));
        freeMemoryOfDetection();
        return result;
    }

    /// If `isNarrowed`, only what is within the scope is reported.
    void link(ScanResult &result, const ScanOptions &options, bool isNarrowed)
    {
        LinkJob job{m_repository.root(), m_list.tracked, m_list.files, options, {}, {}, m_progress.stop};
        job.search = std::bind_front(&Run::searchRepository, this);
        if (isNarrowed && m_scope && !m_scope->isWhole())
            job.narrow = std::bind_front(&Scope::narrow, &*m_scope);
        linkScan(result, job);
        if (m_options.wantsGitLines)
            result.gitLines = m_list.gitLinesOf(result);
        m_cache.save(m_progress.stop);
        waitForBackgroundWork();
    }

    /// A scan may not need all that it has started, but a thread that still runs when the process exits can hang it.
    void waitForBackgroundWork() const
    {
        m_scanner.m_dictionaries.waitUntilLoaded();
        m_indexer.waitForCache();
        m_searcher.waitForListing();
    }

private:
    /// If more files are asked for, it is quicker to take the findings of all files from the cache.
    static constexpr std::size_t fewFiles = 300;

    /// Returns nothing if the findings of all files are needed.
    std::optional<FileIndexes> filesAskedForIfFew() const
    {
        std::optional<FileIndexes> asked = m_options.renames.empty() ? m_scope->filesAskedFor() : std::nullopt;
        if (asked && asked->size() > fewFiles)
            asked.reset();
        return asked;
    }

    /// If findings will be located in all files, their sentences are read now, while each text is in memory.
    void indexFiles(bool locatesInAll)
    {
        if (locatesInAll)
            m_cache.startKeeping();
        const auto onText = [this, locatesInAll](ScannedFile &file, const SourceText &source) {
            if (locatesInAll)
                m_notes->prepare(file, source);
        };
        m_indexer.indexFiles(m_list.tracked, m_list.files, onText);
    }

    std::vector<Finding> detect(const std::optional<FileIndexes> &asked,
                                const std::function<void(ScanResult)> &onPreview)
    {
        Detector &detector = m_detector.emplace(
            Detector::Job{m_repository.root(), m_scanner.m_lexicon, m_scanner.m_dictionaries, m_indexer.counts(),
                          *m_finder, *m_notes, *m_list.config, m_options, m_list.files, m_cache, m_progress});
        if (m_options.imported)
            return detectImported(detector, m_list, *m_options.imported, m_repository.root());
        if (asked) {
            if (std::optional<std::vector<Finding>> findings = detectInAskedAndRelatedFiles(*asked))
                return *std::move(findings);
        }
        m_cache.startKeeping();
        return detectInAllFiles(detector, m_list, m_scope->isWhole() ? onPreview : nullptr);
    }

    /// Looks only at these files, and at those that share a typo with them. Returns nothing if those are too many.
    std::optional<std::vector<Finding>> detectInAskedAndRelatedFiles(const FileIndexes &asked)
    {
        std::vector<Finding> findings = detectInFiles(*m_detector, m_list, asked);
        std::vector<Finding> reported = findings;
        m_scope->narrow(reported);
        if (reported.empty())
            return reported;
        m_searcher.prepare();
        FileIndexes related;
        std::ranges::set_union(asked, filesSharingTypos(reported, m_list.files, m_indexer.counts(), *m_finder),
                               std::back_inserter(related));
        if (related.size() > 4 * fewFiles)
            return std::nullopt;
        if (related.size() == asked.size())
            return findings;
        return detectInFiles(*m_detector, m_list, related);
    }

    void freeMemoryOfDetection()
    {
        m_detector.reset();
        m_indexer.forgetCounts();
        m_scanner.m_lexicon.dropPages();
        m_resultsFile.dropPages();
    }

    RepositorySearch searchRepository(const Searcher::Wanted &wanted)
    {
        const auto onFilesChosen = [this] { m_indexer.forgetPairs(); };
        RepositorySearch search
            = m_searcher.search({m_list.tracked, m_list.files, m_finder.value(), m_cache, onFilesChosen}, wanted);
        search.textOfSettings = m_list.settingsReader();
        m_indexer.forgetSections();
        m_resultsFile.dropPages();
        return search;
    }

    const Scanner &m_scanner;
    const Repository &m_repository = m_scanner.m_repository;
    const ScanOptions &m_options = m_scanner.m_options;
    Progress m_progress;
    CacheFile m_resultsFile;
    ResultCache m_cache;
    std::optional<ProseNotesProvider> m_notes;
    FileList m_list{m_repository, m_options};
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
    Indexer::CacheUse cacheUse = Indexer::CacheUse::None;
    if (!isCacheSound)
        cacheUse = Indexer::CacheUse::WriteOnly;
    else if (m_options.usesCache && !m_options.imported)
        cacheUse = Indexer::CacheUse::ReadAndWrite;
    // The old run is freed first, so that the two are not in memory at once.
    m_run.reset();
    m_run = std::make_unique<Run>(*this, std::move(progress), cacheUse);
    return *m_run;
}

ScanResult Scanner::scan(const std::stop_token &stop, const Observer &observer)
{
    m_replaced.clear();
    const bool readsMessages = m_options.checksMessages && !m_options.since.empty() && m_options.paths.empty()
        && !m_options.supplied && !m_options.imported;
    std::vector<Finding> inMessages
        = readsMessages ? findingsInOwnMessages(m_repository, m_options, stop) : std::vector<Finding>();
    ScanResult scanned = retryIfCacheIsDamaged([&](bool isCacheSound) {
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
    return retryIfCacheIsDamaged([&](bool isCacheSound) {
        Run &run = startRun(isCacheSound, {stop, observer.onProgress});
        ScanResult result = run.find({});
        run.waitForBackgroundWork();
        return result;
    });
}

void Scanner::link(ScanResult &result, std::map<std::string, std::string> renames)
{
    const ScanOptions options{.lowest = Confidence::Possible, .renames = std::move(renames)};
    result = retryIfCacheIsDamaged([&](bool isCacheSound) {
        if (!isCacheSound)
            startRun(false, m_run->progress()).find({});
        ScanResult linked = result;
        m_run->link(linked, options, false);
        return linked;
    });
}

} // namespace stet
