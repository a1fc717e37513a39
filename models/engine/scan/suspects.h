#pragma once

#include "engine/spelling/dictionary.h"
#include "engine/spelling/verdict.h"

#include <deque>
#include <future>
#include <mutex>
#include <unordered_set>

namespace stet {

/// The Hunspell dictionaries for English and for the language that the user has chosen. They load in the background,
/// and any thread may use them.
class Dictionaries {
public:
    /// Throws Error if one is not installed.
    explicit Dictionaries(const QString &language);

    bool accept(std::string_view word) const { return anyAccepts(word, 0); }
    bool acceptInOtherLanguage(std::string_view word) const { return anyAccepts(word, 1); }
    /// A part of cache keys, which changes when the dictionaries' files do.
    std::uint64_t identity() const { return m_identity; }
    void waitUntilLoaded() const { m_loaded.wait(); }

private:
    /// Asks all but the first `skipped` dictionaries. English is the first.
    bool anyAccepts(std::string_view word, std::ptrdiff_t skipped) const;

    std::uint64_t m_identity = 0;
    std::shared_future<std::unique_ptr<std::deque<Dictionary>>> m_loaded;
    mutable std::mutex m_oneAtATime;
};

/// The words that the configuration corrects, or that have a regional spelling if a locale is set. They are looked for
/// even if they are known words.
class WatchedWords {
public:
    explicit WatchedWords(const std::vector<WordKey> &keys);

    bool contains(WordKey key) const { return m_filter.contains(key) && m_keys.contains(key); }
    const std::unordered_set<WordKey> &keys() const { return m_keys; }

private:
    std::unordered_set<WordKey> m_keys;
    /// Rejects most other words more quickly than `m_keys` would.
    KeySet m_filter;
};

/// The words that the Locator looks for in one file: those whose verdict says that they may be typos, and the watched
/// words.
class Suspects {
public:
    Suspects(const WatchedWords &watched, const Dictionaries &dictionaries)
        : m_watched(watched)
        , m_dictionaries(dictionaries)
    {
    }

    void add(WordKey key, const Verdict &verdict)
    {
        m_filter.add(key);
        m_verdicts.emplace(key, &verdict);
    }
    bool contains(WordKey key) const { return verdictOf(key) || m_watched.contains(key); }
    /// Null for a word that is only watched.
    const Verdict *verdictOf(WordKey key) const
    {
        const auto found = m_filter.contains(key) ? m_verdicts.find(key) : m_verdicts.end();
        return found == m_verdicts.end() ? nullptr : found->second;
    }

    /// Is asked about a word that has no verdict, and that only its sentence makes suspect.
    bool isInDictionary(const std::string &word) const { return m_dictionaries.accept(word); }

private:
    const WatchedWords &m_watched;
    const Dictionaries &m_dictionaries;
    KeySet m_filter{1U << 13};
    std::unordered_map<WordKey, const Verdict *> m_verdicts;
};

} // namespace stet
