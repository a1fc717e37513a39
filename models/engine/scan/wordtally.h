#pragma once

#include "engine/base/hugepages.h"
#include "engine/spelling/wordtable.h"

#include <deque>

namespace stet {

/// One thread's count of words, in a flat table. An unknown word's files and usages are kept packed,
/// which takes less than half the memory.
class WordTally {
public:
    /// One more than an index; zero for none.
    using Link = std::uint32_t;

    struct Count {
        WordKey key = 0;
        std::uint32_t uses = 0;
        std::uint32_t usesInCode = 0;
        std::uint32_t fileCount = 0;
        FileId lastFile = ~FileId();
        Link samples = 0;
    };

    /// An unknown word's text, files and usages.
    struct Samples {
        /// A few from each file, so that one table of data does not speak for the word.
        bool wantOneFrom(FileId file) const
        {
            constexpr std::size_t mostFromOneFile = 3;
            return count < UnknownWord::maxUsages && (file != lastFile || fromLastFile < mostFromOneFile);
        }

        /// The differences between their ids.
        std::string files;
        std::string usages;
        std::size_t textBegin = 0;
        FileId lastFile = 0;
        std::uint8_t textSize = 0;
        std::uint8_t count = 0;
        std::uint8_t fromLastFile = 0;
    };

    void prefetch(WordKey key) const { __builtin_prefetch(&m_slots[key >> m_shift]); }

    /// Calls describe(count) if the word is new. The result is good until the next call.
    Count &findOrAdd(WordKey key, auto describe)
    {
        Count *count = &m_slots[slotFor(key)];
        if (count->key == 0) [[unlikely]] {
            count = &add(key);
            describe(*count);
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
        if (count.samples != 0)
            Packer::appendNumber(m_samples[count.samples - 1].files, FileId(file - before));
        return true;
    }

    /// Null for a known word, and once it has been in so many files that it has all its usages.
    Samples *openSamplesOf(const Count &count)
    {
        return count.samples != 0 && count.fileCount <= UnknownWord::maxUsages ? &m_samples[count.samples - 1]
                                                                               : nullptr;
    }
    static void addUsage(Samples &samples, Usage usage, FileId file);

    /// Visits the words of one block of a WordTable, in no order.
    void forEachIn(std::size_t block, auto visit) const
    {
        const std::size_t length = m_slots.size() / WordTable::blockCount;
        // A word whose own slot was taken stands after it, with no empty one between.
        for (std::size_t i = 0;; ++i) {
            const Count &count = m_slots[(block * length + i) & (m_slots.size() - 1)];
            if (count.key == 0 && i >= length)
                return;
            if (count.key != 0 && WordTable::blockOf(count.key) == block)
                visit(count);
        }
    }

    /// Appends to the word's files and usages.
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

    unsigned m_shift = 64 - 14;
    HugeVector<Count> m_slots = HugeVector<Count>(std::size_t(1) << (64 - m_shift));
    std::size_t m_size = 0;
    std::string m_texts;
    std::deque<Samples> m_samples;
};

} // namespace stet
