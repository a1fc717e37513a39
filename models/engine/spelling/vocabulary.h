#pragma once

#include "engine/hugepages.h"
#include "engine/spelling/lexicon.h"
#include "engine/text/lettercase.h"

#include <deque>
#include <list>
#include <stop_token>

namespace stet {

/// How a word stands in one place.
struct Usage {
    /// The words beside it in its sentence or name, or zero.
    WordKey before = 0;
    WordKey after = 0;
    std::uint32_t file = 0;
    LetterCase letterCase = LetterCase::Lower;
    /// False inside a hash, an address, an escape, another language's sentence and the like.
    bool isWord = false;
    bool inCode = false;
    bool inSentence = false;
    bool isWholeToken = false;
    /// Capitalised where a name would be.
    bool mayBeName = false;
    bool beforeApostrophe = false;
};

/// A word that is not known to be right, with the first few of its places.
struct Stranger {
    static constexpr std::size_t maxUsages = 12;

    std::string text;
    std::vector<Usage> usages;
};

struct WordCount {
    WordKey key = 0;
    const LexiconEntry *entry = nullptr;
    Stranger *stranger = nullptr;
    std::uint32_t uses = 0;
    std::uint32_t usesInCode = 0;
    std::uint32_t files = 0;
    /// One more than the index of the last file that used it.
    std::uint32_t lastFile = 0;
};

/// Counts words by key, in one flat table. Each thread fills its own; they are merged afterwards.
class WordTable {
public:
    /// The word's slot, whose key is zero if the word is absent.
    const WordCount &find(WordKey key) const { return m_slots[slotFor(key)]; }

    void prefetch(WordKey key) const
    {
        // A slot may lie across two cache lines.
        __builtin_prefetch(&m_slots[key >> 16 & m_mask].key);
        __builtin_prefetch(&m_slots[key >> 16 & m_mask].lastFile);
    }

    /// Calls describe(count) if the word is new. The result is good until the next call.
    WordCount &findOrAdd(WordKey key, auto describe)
    {
        WordCount *count = &m_slots[slotFor(key)];
        if (count->key == 0) [[unlikely]] {
            count = &add(key);
            describe(*count);
        }
        return *count;
    }

    Stranger *addStranger(std::string text) { return &m_strangers.emplace_back(std::move(text)); }

    /// The result does not depend on how the files were shared between the two. Throws Cancelled.
    void merge(WordTable &other, const std::stop_token &stop);

    /// In the order of their keys.
    std::vector<const WordCount *> all() const;

    /// In an order that depends on how the table was filled.
    void forEach(auto visit) const
    {
        for (const WordCount &count : m_slots) {
            if (count.key != 0)
                visit(count);
        }
    }

private:
    std::size_t slotFor(WordKey key) const
    {
        std::size_t slot = key >> 16 & m_mask;
        while (m_slots[slot].key != key && m_slots[slot].key != 0)
            slot = (slot + 1) & m_mask;
        return slot;
    }

    WordCount &add(WordKey key);
    void grow();

    std::size_t m_mask = (1U << 14) - 1;
    HugeVector<WordCount> m_slots = HugeVector<WordCount>(m_mask + 1);
    std::size_t m_size = 0;
    std::deque<Stranger> m_strangers;
    /// Those of merged tables, which stay where they are.
    std::list<std::deque<Stranger>> m_mergedStrangers;
};

/// A set of keys in one bit each, which now and then holds a key that was not added.
class KeySet {
public:
    explicit KeySet(std::size_t bits = 64) : m_words(std::bit_ceil(std::max<std::size_t>(bits / 64, 1))) {}

    void add(WordKey key) { m_words[slotOf(key, m_words.size())] |= bitOf(key); }
    bool contains(WordKey key) const { return m_words[slotOf(key, m_words.size())] & bitOf(key); }
    void prefetch(WordKey key) const { __builtin_prefetch(&m_words[slotOf(key, m_words.size())]); }
    /// The other set is of the same size.
    void merge(const KeySet &other) { std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_or()); }

private:
    static std::uint64_t bitOf(WordKey key) { return std::uint64_t(1) << (key >> 58); }

    HugeVector<std::uint64_t> m_words;
};

/// The repository's own words.
struct Vocabulary {
    WordTable words;
    /// Words that follow each other, in sentences and in names.
    KeySet pairs;
    /// By file index.
    std::vector<KeySet> wordsOfFile;
    std::uint64_t totalUses = 0;
};

} // namespace stet
