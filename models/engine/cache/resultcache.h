#pragma once

#include "engine/base/inputs.h"
#include "engine/base/packing.h"
#include "engine/cache/cachefile.h"

#include <chrono>
#include <mutex>
#include <stop_token>

namespace stet {

/// Keeps each result under the digest of its inputs. Nothing is ever invalidated: with other inputs, a result is just
/// not found, and it goes when its room is needed. Any thread may ask for results.
class ResultCache {
public:
    /// Holds nothing and keeps nothing.
    ResultCache() = default;
    /// The file outlasts it.
    explicit ResultCache(CacheFile &file);

    /// What `make()` gives. `usualText` is as for Packer.
    template<typename Make>
    auto resultFor(Digest inputs, std::string_view usualText, const Make &make)
    {
        using Result = std::invoke_result_t<Make>;
        if (const std::optional<std::string_view> packed = find(inputs))
            return Unpacker(*packed, usualText).next<Result>();
        if (!m_writer)
            return make();
        const Clock::time_point start = Clock::now();
        Result result = make();
        keep(inputs, Packer(usualText)(result).bytes, Clock::now() - start);
        return result;
    }

    /// The same for `make(Dependencies *)`, which lists further inputs as it reads them, unless it is given null.
    /// Without their digests, the result is neither looked for nor kept.
    template<typename Make>
    auto resultFor(Digest inputs, const InputDigests *digests, std::string_view usualText, const Make &make)
    {
        using Result = std::invoke_result_t<Make, Dependencies *>;
        if (const std::optional<std::string_view> packed = digests ? find(inputs) : std::nullopt) {
            if (Unpacker unpacker(*packed, usualText); unpackDependencies(unpacker, *digests))
                return unpacker.next<Result>();
        }
        if (!m_writer || !digests)
            return make(nullptr);
        const Clock::time_point start = Clock::now();
        Dependencies dependencies;
        Result result = make(&dependencies);
        Packer packer(usualText);
        packDependencies(packer, dependencies, *digests);
        keep(inputs, packer(result).bytes, Clock::now() - start);
        return result;
    }

    /// Only a scan of all files knows which results are worth their room, so others only read.
    void startKeeping();
    bool isKeeping() const { return m_writer != nullptr; }
    /// An input has changed since its digest was taken, so no result of this run may be kept.
    void distrustNewResults() { m_isDistrusted = true; }
    /// Writes the new results, unless making them again is quicker. Throws Cancelled.
    void save(const std::stop_token &stop);

private:
    using Clock = std::chrono::steady_clock;

    /// One place of the hash table that ends the file.
    struct Slot {
        /// Zero if it is empty.
        Digest key = 0;
        std::uint64_t offset = 0;
    };

    std::size_t slotCount() const { return m_table.size() / sizeof(Slot); }
    std::optional<std::string_view> find(Digest inputs);
    /// With its head. Empty if it is damaged.
    std::string_view entryAt(const Slot &slot) const;
    void keep(Digest inputs, std::string_view packed, Clock::duration work);
    void carryOverOldResults(const std::stop_token &stop);

    static void packDependencies(Packer &packer, Dependencies &dependencies, const InputDigests &digests);
    /// Returns whether they have the digest that they had.
    static bool unpackDependencies(Unpacker &unpacker, const InputDigests &digests);

    CacheFile *m_file = nullptr;
    std::string_view m_entries;
    std::string_view m_table;
    /// By slot.
    std::vector<std::atomic<bool>> m_isUsed;
    std::atomic<bool> m_isDistrusted = false;

    std::mutex m_writing;
    std::unique_ptr<CacheFile::Writer> m_writer;
    std::vector<Slot> m_written;
    Clock::duration m_work{};
};

} // namespace stet
