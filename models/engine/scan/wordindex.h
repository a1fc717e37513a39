#pragma once

#include "engine/base/parallel.h"
#include "engine/spelling/wordtable.h"

#include <mutex>
#include <stop_token>

namespace stet {

/// For each word, the files that hold it. Words are told apart by 21 bits of their keys, so that random letters in data
/// take no room of their own. It may therefore name too many files, but never too few.
class WordIndex {
public:
    static constexpr unsigned blockBits = 13;
    static constexpr std::size_t blockCount = 1U << blockBits;
    /// Every id of a file is below 2 to the power of this.
    static constexpr unsigned fileBits = 24;
    /// By the highest bits of a key. A block holds, for each value of the next bits that it has files for: that value,
    /// the size of their list, and the list of differences between their ids.
    using Segment = std::vector<Bytes>;

    /// Workers may add at once.
    void add(FileId file, std::span<const WordKey> keys, unsigned worker);
    /// Says that what `merged` has under this id is out of date.
    void retire(FileId file);
    /// Makes what has been added available to `forEachFile`.
    void finishAdding();
    /// Leaves all of it in `merged`. Throws Cancelled.
    void merge(const std::stop_token &stop);

    /// The files of one word, which is looked up once.
    class Files {
    public:
        /// In no order, and some perhaps twice.
        void forEach(auto visit) const
        {
            for (const std::string_view list : m_lists)
                forEachInList(list, visit);
        }

        /// Roughly how many they are.
        std::size_t size() const { return m_size; }

    private:
        friend WordIndex;

        std::vector<std::string_view> m_lists;
        std::size_t m_size = 0;
    };

    Files filesOf(WordKey key) const;

    /// The part that the cache keeps.
    Segment merged{blockCount};

private:
    /// By block, the further bits of each key above its file's id.
    struct alignas(128) Log {
        std::vector<std::vector<std::uint32_t>> blocks;
        std::size_t size = 0;
    };

    static void forEachInList(std::string_view list, auto visit)
    {
        FileId file = 0;
        for (Unpacker unpacker(list); !unpacker.rest().empty();)
            visit(file += FileId(unpacker.nextNumber()));
    }

    void flush(Log &log);

    std::vector<Log> m_logs{workerCount()};
    std::mutex m_changing;
    std::vector<Segment> m_added;
    /// By id.
    std::vector<bool> m_isRetired;
};

} // namespace stet
