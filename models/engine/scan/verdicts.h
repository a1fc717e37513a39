#pragma once

#include "engine/scan/cache.h"
#include "engine/scan/progress.h"
#include "engine/scan/suspects.h"
#include "engine/spelling/judge.h"

namespace stet {

/// Which strangers are suspects. A word is judged again only if something that its judgment rested on has changed.
class Verdicts {
public:
    struct Suspect {
        WordKey key = 0;
        /// Of all that its verdict rests on.
        std::uint64_t digest = 0;
        /// Null until a file needs it, if an earlier scan has judged the word.
        std::unique_ptr<Verdict> verdict;
    };

    /// What an earlier scan found, having judged every word.
    struct Earlier {
        Memo memo;
        /// By topic.
        std::vector<bool> hasChanged = std::vector<bool>(1U << topicBits, true);
    };

    Verdicts(const Lexicon &lexicon, const Vocabulary &vocabulary, const Dictionaries &dictionaries, Confidence lowest,
             Progress progress);

    /// Adds all that a verdict may rest on, but for the words of each file.
    void addTo(TopicDigests &digests) const;

    /// Judges the strangers that pass the test. Returns how many that took more than a look at `earlier`.
    std::size_t judge(const std::function<bool(const StoredWord &)> &isWanted, const Earlier &earlier);
    /// For `Earlier`.
    Memo takeMemo() { return Memo(std::move(m_entries)); }

    std::span<const Suspect> suspects() const { return m_suspects; }
    /// In the order of their keys.
    std::span<Suspect *const> suspectsIn(FileId file) const { return m_suspectsOfFile.at(file); }
    /// Gives the suspects of these files their verdicts.
    void complete(const std::vector<FileId> &files);

private:
    /// Of one block of the word table.
    struct Judged {
        std::vector<Suspect> suspects;
        std::vector<Memo::Entry> entries;
        std::size_t anew = 0;
    };

    static bool recall(const StoredWord &word, const Earlier &earlier, Judged &judged);
    void judgeAnew(const StoredWord &word, Judged &judged) const;

    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    const Dictionaries &m_dictionaries;
    Confidence m_lowest;
    Progress m_progress;
    Judge m_judge{m_lexicon, m_vocabulary};
    std::vector<Suspect> m_suspects;
    std::vector<Memo::Entry> m_entries;
    /// By id.
    std::vector<std::vector<Suspect *>> m_suspectsOfFile;
};

} // namespace stet
