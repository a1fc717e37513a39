#pragma once

#include "engine/git/repository.h"
#include "engine/scan/scanresult.h"
#include "engine/scan/suspects.h"

namespace stet {

/// Finds the typos in a repository, and links those that have to change together. scanner.cpp lists the steps, each of
/// which takes from the cache what is still valid. One thread at a time may use it, and the callbacks come on that
/// thread.
class Scanner {
    Q_DECLARE_TR_FUNCTIONS(Scanner)

public:
    struct Observer {
        std::function<void(ScanProgress)> onProgress = [](ScanProgress) {};
        /// Is called once in a large scan with early results: the findings of the surest misspellings, except those in
        /// names.
        std::function<void(ScanResult)> onPreview;
    };

    /// Throws Error if the folder is in no repository or the lexicon is missing.
    Scanner(const QString &folder, ScanOptions options) : Scanner(locateRepository(folder), std::move(options)) {}
    Scanner(RepositoryLocation location, ScanOptions options);
    ~Scanner();
    Q_DISABLE_COPY_MOVE(Scanner)

    const Repository &repository() const { return m_repository; }

    /// Throws Error or Cancelled. Once it has returned, none of its threads is running.
    ScanResult scan(const std::stop_token &stop, const Observer &observer);
    ScanResult scan() { return scan({}, {}); }

    /// Texts to read in place of tracked files, by path.
    using Replaced = std::map<std::string, std::string>;

    /// The first half of a scan. It gives findings without links, whose warnings are only about their own places. They
    /// include at least those within the paths of the options, and all other places of the same typos.
    ScanResult find(Replaced replaced, const std::stop_token &stop, const Observer &observer);
    /// The second half of a scan, which may be called once after `find`. It links these renames and the result's
    /// findings, which may be any findings in the scanned texts.
    void link(ScanResult &result, std::map<std::string, std::string> renames);

private:
    class Run;

    Run &startRun(bool isCacheSound, Progress progress);

    // This is the first member, so that it starts loading first. That takes as long as counting a small repository.
    Dictionaries m_dictionaries;
    Repository m_repository;
    ScanOptions m_options;
    Replaced m_replaced;
    Lexicon m_lexicon;
    /// It is kept after a scan, so that the caller does not have to wait while its memory is freed.
    std::unique_ptr<Run> m_run;
};

} // namespace stet
