#pragma once

#include "engine/git/repository.h"
#include "engine/scan/scanresult.h"
#include "engine/scan/suspects.h"

namespace stet {

/// Scans a repository: counts its words, judges each once, locates the suspects, and links them. Each pass takes from
/// the cache what still holds. Used by one thread at a time; the callbacks come on that thread.
class Scanner {
    Q_DECLARE_TR_FUNCTIONS(Scanner)

public:
    struct Observer {
        std::function<void(ScanProgress)> onProgress = [](ScanProgress) {};
        /// The surest words with all their places outside names, before the rest of a large scan is done.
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

    /// By path, texts to read in place of tracked files.
    using Replaced = std::map<std::string, std::string>;

    /// The first half of a scan: findings with the warnings of their own places, and no links. It has at least those
    /// within the paths of the options, and all other places of their typos.
    ScanResult find(Replaced replaced, const std::stop_token &stop, const Observer &observer);
    /// The second half, once after `find`, for any findings in the same texts and for these renames.
    void link(ScanResult &result, std::map<std::string, std::string> renames);

private:
    class Run;

    Run &startRun(bool isCacheSound, Progress progress);

    // Started first: Hunspell takes as long to load as a small repository takes to count.
    Dictionaries m_dictionaries;
    Repository m_repository;
    ScanOptions m_options;
    Replaced m_replaced;
    Lexicon m_lexicon;
    /// Outlasts the call, so that nobody has to wait until it is freed.
    std::unique_ptr<Run> m_run;
};

} // namespace stet
