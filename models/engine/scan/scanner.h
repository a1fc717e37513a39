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

private:
    class Run;

    // Started first: Hunspell takes as long to load as a small repository takes to count.
    Dictionaries m_dictionaries;
    Repository m_repository;
    ScanOptions m_options;
    Lexicon m_lexicon;
    /// Outlasts the call, so that nobody has to wait until it is freed.
    std::unique_ptr<Run> m_run;
};

} // namespace stet
