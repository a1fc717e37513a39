#pragma once

#include "engine/base/hash.h"

#include <atomic>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>

namespace stet {

/// Reads the element at this index from bytes that hold an array of T. They need not be aligned, and the index is not
/// checked.
template<typename T>
T elementAt(std::string_view array, std::size_t index)
{
    T value;
    std::memcpy(&value, &array[index * sizeof(T)], sizeof(T));
    return value;
}

template<typename T>
void appendElement(std::string &array, const T &value)
{
    array.append(reinterpret_cast<const char *>(&value), sizeof(T));
}

/// A 64-bit hash of some bytes or values. It is the same in every run, so it can be stored.
using Digest = std::uint64_t;

/// A fast hash that is never zero. It tells apart texts that differ by accident, and is not cryptographic.
inline Digest digestOf(std::string_view bytes, std::uint64_t seed = 0)
{
    const auto word = [&](std::size_t index) { return elementAt<std::uint64_t>(bytes, index); };
    std::uint64_t first = mixBits(seed, bytes.size());
    std::uint64_t second = ~first;
    for (; bytes.size() >= 32; bytes.remove_prefix(32)) {
        first = mixBits(word(0), word(1) ^ first);
        second = mixBits(word(2), word(3) ^ second);
    }
    for (; bytes.size() >= 8; bytes.remove_prefix(8))
        first = mixBits(word(0), first);
    std::uint64_t rest = 0;
    for (const char byte : bytes)
        rest = rest << 8 | std::uint8_t(byte);
    return mixBits(mixBits(rest, first), second) | 1;
}

/// The low half of the digest, which is never zero either.
inline std::uint32_t checksumOf(std::string_view bytes, std::uint64_t seed = 0)
{
    return std::uint32_t(digestOf(bytes, seed));
}

/// Is thrown when a part of a cache file fails its checksum.
class DamagedBytes : public std::exception {};

/// An immutable byte string that is cheap to copy. It either shares the ownership of its memory, or points into a
/// mapped file that has to outlive it.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::string_view bytes) : m_size(std::uint32_t(bytes.size()))
    {
        if (bytes.empty())
            return;
        auto owned = std::make_shared_for_overwrite<char[]>(bytes.size()); // NOLINT(*-avoid-c-arrays)
        bytes.copy(owned.get(), bytes.size());
        m_data = owned.get();
        m_owner = std::move(owned);
    }

    /// Points into a mapped file. The checksum is verified at the first call of `view`, so bytes that a run does not
    /// need are never read from the disk.
    Bytes(std::string_view mapped, std::uint32_t checksum)
        : m_data(mapped.data())
        , m_size(std::uint32_t(mapped.size()))
        , m_pendingChecksum(checksum)
    {
    }

    /// Throws DamagedBytes if they fail their checksum.
    std::string_view view() const
    {
        if (const std::uint32_t expected = m_pendingChecksum.get(); expected != 0) [[unlikely]] {
            if (checksumOf({m_data, m_size}) != expected)
                throw DamagedBytes();
            m_pendingChecksum.clear();
        }
        return {m_data, m_size};
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

private:
    /// The checksum that has yet to be verified, or zero if there is none. It is a copyable atomic, since several
    /// threads may read or copy the bytes at once.
    class PendingChecksum {
    public:
        explicit PendingChecksum(std::uint32_t value) : m_value(value) {}
        PendingChecksum(const PendingChecksum &other) noexcept : m_value(other.get()) {}
        PendingChecksum &
        operator=(const PendingChecksum &other) noexcept // NOLINT(cert-oop54-cpp): it holds no resource.
        {
            m_value.store(other.get(), std::memory_order_relaxed);
            return *this;
        }
        ~PendingChecksum() = default;

        std::uint32_t get() const { return m_value.load(std::memory_order_relaxed); }
        void clear() const { m_value.store(0, std::memory_order_relaxed); }

    private:
        mutable std::atomic<std::uint32_t> m_value;
    };

    const char *m_data = nullptr;
    std::uint32_t m_size = 0;
    PendingChecksum m_pendingChecksum{0};
    std::shared_ptr<const void> m_owner;
};

} // namespace stet
