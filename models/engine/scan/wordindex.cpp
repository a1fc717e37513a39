#include "engine/scan/wordindex.h"

namespace stet {

namespace {

constexpr unsigned listBits = 32 - WordIndex::fileBits;
constexpr std::size_t listsInBlock = 1U << listBits;

constexpr std::size_t blockOf(WordKey key) { return key >> (64 - WordIndex::blockBits); }
constexpr std::uint32_t listOf(WordKey key) { return (key >> (64 - WordIndex::blockBits - listBits)) % listsInBlock; }

void forEachList(const Bytes &block, auto visit)
{
    for (Unpacker unpacker(block.view()); !unpacker.rest().empty();) {
        const std::size_t index = unpacker.nextNumber();
        visit(index, unpacker.next<std::string_view>());
    }
}

/// Packs one block of a segment. The files may come in any order, but rising ids take the least room.
class BlockMaker {
public:
    void add(std::size_t list, FileId file)
    {
        auto &[differences, last] = m_lists.at(list);
        if (differences.empty())
            m_used.push_back(list);
        else if (file == last)
            return;
        Packer::appendNumber(differences, FileId(file - last));
        last = file;
    }

    Bytes take()
    {
        m_block.bytes.clear();
        for (const std::size_t index : m_used) {
            auto &[differences, last] = m_lists[index];
            m_block(index, differences);
            differences.clear();
            last = 0;
        }
        m_used.clear();
        return Bytes(m_block.bytes);
    }

private:
    std::vector<std::pair<std::string, FileId>> m_lists{listsInBlock};
    std::vector<std::size_t> m_used;
    Packer m_block;
};

} // namespace

void WordIndex::add(FileId file, std::span<const WordKey> keys, unsigned worker)
{
    Log &log = m_logs[worker];
    log.blocks.resize(blockCount);
    for (const WordKey key : keys)
        log.blocks[blockOf(key)].push_back(listOf(key) << fileBits | file);
    log.size += keys.size();
    // A log takes four times the memory of a segment, so it is packed from time to time.
    constexpr std::size_t longestLog = 1'000'000;
    if (log.size > longestLog)
        flush(log);
}

void WordIndex::flush(Log &log)
{
    Segment segment(blockCount);
    BlockMaker maker;
    for (auto &&[entries, block] : std::views::zip(log.blocks, segment)) {
        for (const std::uint32_t entry : entries)
            maker.add(entry >> fileBits, entry % (1U << fileBits));
        if (!entries.empty())
            block = maker.take();
        entries.clear();
    }
    log.size = 0;
    const std::scoped_lock lock(m_changing);
    m_added.push_back(std::move(segment));
}

void WordIndex::markOutdated(FileId file)
{
    const std::scoped_lock lock(m_changing);
    m_isOutdated.resize(std::max<std::size_t>(m_isOutdated.size(), file + 1));
    m_isOutdated[file] = true;
}

void WordIndex::finishAdding()
{
    for (Log &log : m_logs) {
        if (log.size > 0)
            flush(log);
        log = {};
    }
}

void WordIndex::merge(const std::stop_token &stop)
{
    if (m_added.empty() && m_isOutdated.empty())
        return;
    std::vector<BlockMaker> makers(workerCount());
    parallelFor(blockCount, stop, [&](std::size_t block, unsigned worker) {
        BlockMaker &maker = makers[worker];
        forEachList(merged[block], [&](std::size_t index, std::string_view list) {
            forEachInList(list, [&](FileId file) {
                if (file >= m_isOutdated.size() || !m_isOutdated[file])
                    maker.add(index, file);
            });
        });
        for (Segment &segment : m_added) {
            forEachList(std::exchange(segment[block], {}), [&](std::size_t index, std::string_view list) {
                forEachInList(list, [&](FileId file) { maker.add(index, file); });
            });
        }
        merged[block] = maker.take();
    });
    m_added.clear();
    m_isOutdated.clear();
}

WordIndex::Files WordIndex::filesOf(WordKey key) const
{
    Files files;
    const auto addFrom = [&](const Segment &segment) {
        forEachList(segment[blockOf(key)], [&](std::size_t index, std::string_view list) {
            if (index != listOf(key))
                return;
            files.m_lists.push_back(list);
            files.m_size += list.size();
        });
    };
    addFrom(merged);
    std::ranges::for_each(m_added, addFrom);
    return files;
}

} // namespace stet
