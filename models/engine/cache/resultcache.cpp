#include "engine/cache/resultcache.h"

#include "engine/base/error.h"

namespace stet {

namespace {

// The file holds the entries, the most recently used first, then a hash table of them, and last that table's offset.
struct EntryHead {
    std::uint32_t size;
    /// Covers the key too, so that a damaged table cannot lead to another key's result.
    std::uint32_t checksum;
};

/// Is never zero, since that marks an empty slot.
constexpr Digest slotKeyOf(Digest cacheKey) { return cacheKey | 1; }

/// Scales the key's high half to the size of the table, which spares a division.
constexpr std::size_t firstSlotOf(Digest key, std::size_t slotCount) { return (key >> 32) * slotCount >> 32; }

} // namespace

ResultCache::ResultCache(CacheFile &file) : m_file(&file)
{
    std::string_view content = file.content();
    if (content.size() < sizeof(std::uint64_t))
        return;
    const auto tableOffset = elementAt<std::uint64_t>(content.substr(content.size() - sizeof(std::uint64_t)), 0);
    content.remove_suffix(sizeof tableOffset);
    m_entries = content.substr(0, tableOffset);
    m_table = content.substr(m_entries.size());
    m_isUsed = std::vector<std::atomic<bool>>(slotCount());
}

std::string_view ResultCache::entryAt(const Slot &slot) const
{
    const std::string_view rest = m_entries.substr(std::min(slot.offset, m_entries.size()));
    if (rest.size() < sizeof(EntryHead))
        return {};
    const auto head = elementAt<EntryHead>(rest, 0);
    const bool isIntact = checksumOf(rest.substr(sizeof head, head.size), slot.key) == head.checksum;
    return isIntact ? rest.substr(0, sizeof head + head.size) : std::string_view();
}

std::optional<std::string_view> ResultCache::find(Digest cacheKey)
{
    const Digest key = slotKeyOf(cacheKey);
    // A damaged table may have no empty slot.
    constexpr std::size_t mostProbes = 1000;
    const std::size_t first = firstSlotOf(key, slotCount());
    for (std::size_t index = first; index < std::min(first + mostProbes, first + slotCount()); ++index) {
        const std::size_t wrapped = index < slotCount() ? index : index - slotCount();
        const auto slot = elementAt<Slot>(m_table, wrapped);
        if (slot.key != key && slot.key != 0)
            continue;
        const std::string_view entry = slot.key == key ? entryAt(slot) : std::string_view();
        if (entry.empty())
            break;
        m_isUsed[wrapped].store(true, std::memory_order_relaxed);
        return entry.substr(sizeof(EntryHead));
    }
    return std::nullopt;
}

void ResultCache::packDependencies(Packer &packer, Dependencies &dependencies, const InputDigests &digests)
{
    const std::vector<Dependencies::Id> &ids = dependencies.ids();
    Digest sum = 0;
    for (const Dependencies::Id id : ids)
        sum += digests.of(id);
    packer.putRising(ids);
    packer(sum);
}

bool ResultCache::areDependenciesUnchanged(Unpacker &unpacker, const InputDigests &digests)
{
    Digest sum = 0;
    unpacker.forEachRising([&](Dependencies::Id id) { sum += digests.of(id); });
    return unpacker.next<Digest>() == sum;
}

void ResultCache::startKeeping()
{
    if (m_file && !m_writer)
        m_writer = std::make_unique<CacheFile::Writer>(*m_file);
}

void ResultCache::keep(Digest cacheKey, std::string_view packed, Clock::duration computingTime)
{
    std::string head;
    appendElement(head, EntryHead{std::uint32_t(packed.size()), checksumOf(packed, slotKeyOf(cacheKey))});
    const std::scoped_lock lock(m_writing);
    m_written.push_back({slotKeyOf(cacheKey), m_writer->size()});
    m_writer->append(head);
    m_writer->append(packed);
    m_computingTime += computingTime;
}

/// Copies the old results that this run has used into the new file. Unused ones may take twice as much room again as
/// all used ones, since a scan with other options or on another branch may want them.
void ResultCache::carryOverOldResults(const std::stop_token &stop)
{
    std::ranges::sort(m_written, {}, &Slot::key);
    std::vector<Slot> used;
    std::vector<Slot> unused;
    for (std::size_t index = 0; index < slotCount(); ++index) {
        const auto slot = elementAt<Slot>(m_table, index);
        if (slot.key == 0 || std::ranges::binary_search(m_written, slot.key, {}, &Slot::key))
            continue;
        if (m_isUsed[index])
            used.push_back(slot);
        else
            unused.push_back(slot);
    }
    const auto copy = [&](std::vector<Slot> &slots, std::size_t sizeLimit) {
        std::ranges::sort(slots, {}, &Slot::offset);
        for (const Slot &slot : slots) {
            if (stop.stop_requested())
                throw Cancelled();
            const std::string_view entry = entryAt(slot);
            if (m_writer->size() + entry.size() > sizeLimit)
                return;
            if (!entry.empty())
                m_written.push_back({slot.key, m_writer->size()});
            m_writer->append(entry);
        }
    };
    copy(used, SIZE_MAX);
    copy(unused, 3 * m_writer->size());
}

void ResultCache::writeTable()
{
    std::vector<Slot> table(m_written.size() * 3 / 2 + 1);
    for (const Slot &slot : m_written) {
        std::size_t index = firstSlotOf(slot.key, table.size());
        while (table[index].key != 0 && table[index].key != slot.key)
            index = (index + 1) % table.size();
        table[index] = slot;
    }
    std::string tableOffset;
    appendElement(tableOffset, std::uint64_t(m_writer->size()));
    m_writer->append({reinterpret_cast<const char *>(table.data()), table.size() * sizeof(Slot)});
    m_writer->append(tableOffset);
}

void ResultCache::save(const std::stop_token &stop)
{
    // Saving rewrites the whole file. While the new results are few, it is cheaper to compute them again in each run.
    constexpr std::chrono::nanoseconds breakEvenForEachByte(10);
    const bool isWorthWriting = !m_written.empty() && m_computingTime > breakEvenForEachByte * m_entries.size();
    if (isWorthWriting && !m_isDistrusted) {
        carryOverOldResults(stop);
        writeTable();
        m_writer->replaceTarget();
    }
    m_writer.reset();
    m_written = std::vector<Slot>();
}

} // namespace stet
