#pragma once

#include "engine/scan/locator.h"
#include "engine/scan/namesearcher.h"
#include "engine/spelling/dictionary.h"

#include <future>

namespace stet {

/// Scans a repository: counts its words, judges each once, locates the suspects, and plans renames.
/// Used by one thread at a time; the callbacks come on that thread.
class Scanner {
    Q_DECLARE_TR_FUNCTIONS(Scanner)

public:
    struct Observer {
        std::function<void(ScanProgress)> onProgress = [](ScanProgress) {};
        /// The surest words with all their places outside names, before the rest of a large scan is done.
        std::function<void(ScanResult)> onPreview;
    };

    /// Throws Error if the folder is in no repository or the lexicon is missing.
    Scanner(const QString &folder, ScanOptions options);

    const Repository &repository() const { return m_repository; }

    /// After the first call, reads only the files that changed, and judges by the first call's counts.
    /// Throws Error or Cancelled.
    ScanResult scan(const std::stop_token &stop, const Observer &observer);
    ScanResult scan() { return scan({}, {}); }

private:
    /// What the first scan has counted.
    struct Knowledge {
        Knowledge(const Lexicon &lexicon, Vocabulary counted)
            : vocabulary(std::move(counted))
            , judge(lexicon, vocabulary)
        {
        }

        Vocabulary vocabulary;
        Judge judge;
    };

    /// Returns the files that have to be read.
    std::vector<std::size_t> refreshFiles();
    Vocabulary count(const std::vector<std::size_t> &pending);
    void judge(const Vocabulary &fresh);
    void locate(const std::vector<std::size_t> &pending);
    void locateAll(std::vector<std::size_t> pending);
    void locateImported(const ImportedTypos &typos);
    std::vector<Finding> findingsInNames() const;
    ScanResult gather();
    void report(ScanProgress::Phase phase, std::size_t done, std::size_t total, unsigned worker) const;

    // Started first: Hunspell takes as long to load as a small repository takes to count.
    std::shared_future<std::shared_ptr<std::deque<Dictionary>>> m_dictionaries;
    Repository m_repository;
    ScanOptions m_options;
    Lexicon m_lexicon;
    std::shared_ptr<Config> m_config;
    std::vector<TrackedFile> m_tracked;
    std::vector<ScannedFile> m_files;
    std::unique_ptr<Knowledge> m_knowledge;
    Suspects m_suspects;
    NameSearcher m_names;
    /// Of the call in progress.
    std::stop_token m_stop;
    Observer m_observer;
};

} // namespace stet
