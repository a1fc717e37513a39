#pragma once

#include "engine/cache/resultcache.h"
#include "engine/scan/progress.h"
#include "engine/scan/suspects.h"
#include "engine/spelling/judge.h"

namespace stet {

/// Has each unknown word judged once for the whole repository, or takes its verdict from the cache. A word that may be
/// a typo is a suspect, and this lists the suspects of each file.
class Verdicts {
public:
    struct Suspect {
        WordKey key = 0;
        Verdict verdict;
        /// A digest of the verdict, for the cache key of the findings in a file that holds the word.
        Digest cacheKey = 0;
    };

    struct Job {
        const Lexicon &lexicon;
        const WordCounts &counts;
        const OwnWords &ownWords;
        const Dictionaries &dictionaries;
        Confidence lowest;
        ResultCache &cache;
        Progress progress;
    };

    explicit Verdicts(Job job);

    /// Judges the unknown words that pass the test, and replaces any earlier verdicts. If `digests` is null, the cache
    /// is not used.
    void judge(const std::function<bool(const StoredWord &)> &isWanted, const InputDigests *digests);

    /// The part of the cache key that all verdicts share.
    Digest sharedCacheKey() const { return m_sharedCacheKey; }
    std::span<const Suspect> suspects() const { return m_suspects; }
    /// In the order of their keys.
    std::span<const Suspect *const> suspectsIn(FileId file) const { return m_suspectsOfFile.at(file); }

private:
    std::optional<Verdict> verdictOn(const StoredWord &word, Dependencies *dependencies) const;

    Job m_job;
    Digest m_sharedCacheKey;
    std::vector<Suspect> m_suspects;
    /// Indexed by FileId.
    std::vector<std::vector<const Suspect *>> m_suspectsOfFile;
};

} // namespace stet
