#pragma once

#include "engine/cache/resultcache.h"
#include "engine/scan/progress.h"
#include "engine/scan/suspects.h"
#include "engine/spelling/judge.h"

namespace stet {

/// Which unknown words are suspects, and which files hold them.
class Verdicts {
public:
    struct Suspect {
        WordKey key = 0;
        Verdict verdict;
        Digest digestOfVerdict = 0;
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

    /// Judges the unknown words that pass the test, in place of any before. `digests` is as for ResultCache.
    void judge(const std::function<bool(const StoredWord &)> &isWanted, const InputDigests *digests);

    /// Of the inputs that all verdicts share.
    Digest digestOfInputs() const { return m_sharedInputs; }
    std::span<const Suspect> suspects() const { return m_suspects; }
    /// In the order of their keys.
    std::span<const Suspect *const> suspectsIn(FileId file) const { return m_suspectsOfFile.at(file); }

private:
    std::optional<Verdict> verdictOn(const StoredWord &word, Dependencies *dependencies) const;

    Job m_job;
    Digest m_sharedInputs;
    std::vector<Suspect> m_suspects;
    /// By id.
    std::vector<std::vector<const Suspect *>> m_suspectsOfFile;
};

} // namespace stet
