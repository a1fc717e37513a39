#pragma once

#include "engine/base/parallel.h"
#include "engine/spelling/wordtable.h"

#include <mutex>
#include <stop_token>

namespace stet {

/// An inverted index, which lists the files that hold each word. Indexer fills it, and FileFinder queries it. Words are
/// told apart by only 21 bits of their keys, so that random letters in data files take no room of their own. It may
/// therefore name too many files, but never too few.
///
/// It consists of segments: `merged` comes from the cache, and each batch of added files makes another.
class WordIndex {
public:
    static constexpr unsigned blockBits = 13;
    static constexpr std::size_t blockCount = 1U << blockBits;
    /// The number of bits that a FileId may have.
    static constexpr unsigned fileBits = 24;
    /// A segment has one block for each value of a key's highest `blockBits` bits. The key's next bits select a list
    /// within the block. A block is packed as each list's number followed by a string with the differences between its
    /// file ids.
    using Segment = std::vector<Bytes>;

    /// Records that the file holds these words. Several workers may call it at once.
    void add(FileId file, std::span<const WordKey> keys, unsigned worker);
    /// Has the next `merge` drop what `merged` says of this file.
    void markOutdated(FileId file);
    /// Makes what has been added visible to `filesOf`.
    void finishAdding();
    /// Merges all segments into `merged`. Throws Cancelled.
    void merge(const std::stop_token &stop);

    /// The result of looking up one word. It points into the index.
    class Files {
    public:
        /// Visits the ids in no order, and some perhaps twice.
        void forEach(auto visit) const
        {
            for (const std::string_view list : m_lists)
                forEachInList(list, visit);
        }

        /// The packed size in bytes, which is roughly the number of files.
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
    /// What one worker has added and not yet packed into a segment. For each block, an entry has the list's number in
    /// its high bits and the file's id in its low ones.
    struct alignas(128) Log {
        std::vector<std::vector<std::uint32_t>> blocks;
        std::size_t size = 0;
    };

    static void forEachInList(std::string_view list, auto visit)
    {
        FileId file = 0;
        for (Unpacker unpacker(list); !unpacker.rest().empty();) {
            file += FileId(unpacker.nextNumber());
            visit(file);
        }
    }

    void flush(Log &log);

    std::vector<Log> m_logs{workerCount()};
    std::mutex m_changing;
    std::vector<Segment> m_added;
    /// Indexed by FileId.
    std::vector<bool> m_isOutdated;
};

} // namespace stet
