#pragma once

#include "engine/base/hugepages.h"
#include "engine/spelling/wordtable.h"

#include <deque>

namespace stet {

/// One thread's word counts, in a hash table with linear probing. For an unknown word it also keeps the files and the
/// first usages. Those are packed, which takes less than half the memory.
class WordTally {
public:
    struct Count {
        /// Zero marks an empty slot.
        WordKey key = 0;
        std::uint32_t uses = 0;
        std::uint32_t usesInCode = 0;
        std::uint32_t fileCount = 0;
        FileId lastFile = ~FileId();
        /// The index of its Samples plus one, or zero for a known word.
        std::uint32_t samplesNumber = 0;
    };

    /// An unknown word's text, files and usages.
    struct Samples {
        /// Only a few usages are taken from one file, so that a single table of data cannot decide the verdict.
        bool wantOneFrom(FileId file) const
        {
            constexpr std::size_t mostFromOneFile = 3;
            return count < UnknownWord::maxUsages && (file != lastFile || fromLastFile < mostFromOneFile);
        }

        /// The ids of its files, packed as differences.
        std::string files;
        std::string usages;
        /// Where its text is in `m_texts`.
        std::size_t textBegin = 0;
        FileId lastFile = 0;
        std::uint8_t textSize = 0;
        std::uint8_t count = 0;
        std::uint8_t fromLastFile = 0;
    };

    void prefetch(WordKey key) const { __builtin_prefetch(&m_slots[key >> m_shift]); }

    /// Calls `onAdded(count)` if the word is new. The reference is valid until the next call.
    Count &findOrAdd(WordKey key, auto onAdded)
    {
        Count *count = &m_slots[slotFor(key)];
        if (count->key == 0) [[unlikely]] {
            count = &add(key);
            onAdded(*count);
        }
        return *count;
    }

    void markUnknown(Count &count, std::string_view text);

    /// Returns whether this is the word's first use in the file.
    bool addFile(Count &count, FileId file)
    {
        const FileId before = std::exchange(count.lastFile, file);
        if (before == file)
            return false;
        ++count.fileCount;
        if (count.samplesNumber != 0)
            Packer::appendNumber(m_samples[count.samplesNumber - 1].files, FileId(file - before));
        return true;
    }

    /// Null for a known word, and for one that has been in so many files that it has all the usages that it needs.
    Samples *unfinishedSamplesOf(const Count &count)
    {
        return count.samplesNumber != 0 && count.fileCount <= UnknownWord::maxUsages
            ? &m_samples[count.samplesNumber - 1]
            : nullptr;
    }
    static void addUsage(Samples &samples, Usage usage, FileId file);

    /// Visits the words of one block of a WordTable, in no order. Both tables go by a key's highest bits, so those
    /// words lie together here.
    void forEachIn(std::size_t block, auto visit) const
    {
        const std::size_t length = m_slots.size() / WordTable::blockCount;
        // Probing may have pushed a word past the block's slots, so this goes on to the next empty slot.
        for (std::size_t i = 0;; ++i) {
            const Count &count = m_slots[(block * length + i) & (m_slots.size() - 1)];
            if (count.key == 0 && i >= length)
                return;
            if (count.key != 0 && WordTable::blockOf(count.key) == block)
                visit(count);
        }
    }

    /// Adds a count to the word, and appends its files and usages.
    void addTo(CountedWord &word, const Count &count) const;

private:
    std::size_t slotFor(WordKey key) const
    {
        std::size_t slot = key >> m_shift;
        while (m_slots[slot].key != key && m_slots[slot].key != 0)
            slot = (slot + 1) & (m_slots.size() - 1);
        return slot;
    }

    Count &add(WordKey key);

    /// A key's first slot is the key shifted right by this.
    unsigned m_shift = 64 - 14;
    HugeVector<Count> m_slots = HugeVector<Count>(std::size_t(1) << (64 - m_shift));
    std::size_t m_size = 0;
    std::string m_texts;
    std::deque<Samples> m_samples;
};

} // namespace stet
