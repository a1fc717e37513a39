#pragma once

#include "engine/base/inputs.h"
#include "engine/base/packing.h"
#include "engine/cache/cachefile.h"

#include <chrono>
#include <mutex>
#include <stop_token>

namespace stet {

/// Memoizes computations between runs. Each result is stored under a cache key, which is a digest of all its inputs.
/// Nothing is ever invalidated: with other inputs a result is simply not found, and it is dropped when its room is
/// needed. Any thread may call `resultFor`.
class ResultCache {
public:
    /// Makes a cache that is always empty and stores nothing.
    ResultCache() = default;
    /// The file has to outlive this object.
    explicit ResultCache(CacheFile &file);

    /// Returns the cached result, or else calls `make()` and stores what it returns. `usualText` is explained at
    /// Packer.
    template<typename Make>
    auto resultFor(Digest cacheKey, std::string_view usualText, const Make &make)
    {
        using Result = std::invoke_result_t<Make>;
        if (const std::optional<std::string_view> packed = find(cacheKey))
            return Unpacker(*packed, usualText).next<Result>();
        if (!m_writer)
            return make();
        const Clock::time_point start = Clock::now();
        Result result = make();
        keep(cacheKey, Packer(usualText)(result).bytes, Clock::now() - start);
        return result;
    }

    /// The same for a computation that finds further inputs as it goes. `make(Dependencies *)` lists them, unless it is
    /// given null, and a cached result counts only if they still have the same `digests`. If `digests` is null, the
    /// cache is not used.
    template<typename Make>
    auto resultFor(Digest cacheKey, const InputDigests *digests, std::string_view usualText, const Make &make)
    {
        using Result = std::invoke_result_t<Make, Dependencies *>;
        if (const std::optional<std::string_view> packed = digests ? find(cacheKey) : std::nullopt) {
            Unpacker unpacker(*packed, usualText);
            if (areDependenciesUnchanged(unpacker, *digests))
                return unpacker.next<Result>();
        }
        if (!m_writer || !digests)
            return make(nullptr);
        const Clock::time_point start = Clock::now();
        Dependencies dependencies;
        Result result = make(&dependencies);
        Packer packer(usualText);
        packDependencies(packer, dependencies, *digests);
        keep(cacheKey, packer(result).bytes, Clock::now() - start);
        return result;
    }

    /// Until this is called, the cache is only read. Only a scan of all files calls it, since only that knows which
    /// results are still in use.
    void startKeeping();
    bool isKeeping() const { return m_writer != nullptr; }
    /// Keeps this run's results from being saved. It is called when a file has changed since its cache key was
    /// computed.
    void distrustNewResults() { m_isDistrusted = true; }
    /// Writes the cache file, unless computing the new results again would be quicker. Throws Cancelled.
    void save(const std::stop_token &stop);

private:
    using Clock = std::chrono::steady_clock;

    /// One slot of the hash table at the end of the file.
    struct Slot {
        /// Zero if it is empty.
        Digest key = 0;
        std::uint64_t offset = 0;
    };

    std::size_t slotCount() const { return m_table.size() / sizeof(Slot); }
    std::optional<std::string_view> find(Digest cacheKey);
    /// The entry including its head, or nothing if it is damaged.
    std::string_view entryAt(const Slot &slot) const;
    void keep(Digest cacheKey, std::string_view packed, Clock::duration computingTime);
    void carryOverOldResults(const std::stop_token &stop);
    void writeTable();

    static void packDependencies(Packer &packer, Dependencies &dependencies, const InputDigests &digests);
    /// Reads past a result's dependencies, and compares their stored digest with the current one.
    static bool areDependenciesUnchanged(Unpacker &unpacker, const InputDigests &digests);

    CacheFile *m_file = nullptr;
    std::string_view m_entries;
    std::string_view m_table;
    /// For each slot, whether this run has asked for its result.
    std::vector<std::atomic<bool>> m_isUsed;
    std::atomic<bool> m_isDistrusted = false;

    std::mutex m_writing;
    std::unique_ptr<CacheFile::Writer> m_writer;
    std::vector<Slot> m_written;
    /// The time that it took to compute the new results.
    Clock::duration m_computingTime{};
};

} // namespace stet
