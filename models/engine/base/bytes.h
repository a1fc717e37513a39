#pragma once

#include "engine/base/hash.h"

#include <atomic>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>

namespace stet {

/// The element at this index of an array that may lie at any address.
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

/// Stands for some bytes or values, and is the same in every run.
using Digest = std::uint64_t;

/// Tells texts apart that differ by accident, at the speed of memory. Never zero.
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

/// Never zero.
inline std::uint32_t checksumOf(std::string_view bytes, std::uint64_t seed = 0)
{
    return std::uint32_t(digestOf(bytes, seed));
}

/// A part of a mapped file is not as it was written.
class DamagedBytes : public std::exception {};

/// Bytes that never change: their own, or a part of a mapped file that outlasts them. Cheap to copy.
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

    /// They are checked when they are first looked at, so that what a run does not need is never read.
    Bytes(std::string_view mapped, std::uint32_t checksum)
        : m_data(mapped.data())
        , m_size(std::uint32_t(mapped.size()))
        , m_dueChecksum(checksum)
    {
    }

    /// Throws DamagedBytes.
    std::string_view view() const
    {
        if (const std::uint32_t due = m_dueChecksum.get(); due != 0) [[unlikely]] {
            if (checksumOf({m_data, m_size}) != due)
                throw DamagedBytes();
            m_dueChecksum.clear();
        }
        return {m_data, m_size};
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

private:
    /// Several threads may look at the bytes, or copy them, at once.
    class DueChecksum {
    public:
        explicit DueChecksum(std::uint32_t value) : m_value(value) {}
        DueChecksum(const DueChecksum &other) noexcept : m_value(other.get()) {}
        DueChecksum &operator=(const DueChecksum &other) noexcept // NOLINT(cert-oop54-cpp): it holds no resource.
        {
            m_value.store(other.get(), std::memory_order_relaxed);
            return *this;
        }
        ~DueChecksum() = default;

        std::uint32_t get() const { return m_value.load(std::memory_order_relaxed); }
        void clear() const { m_value.store(0, std::memory_order_relaxed); }

    private:
        mutable std::atomic<std::uint32_t> m_value;
    };

    const char *m_data = nullptr;
    std::uint32_t m_size = 0;
    DueChecksum m_dueChecksum{0};
    std::shared_ptr<const void> m_owner;
};

} // namespace stet
