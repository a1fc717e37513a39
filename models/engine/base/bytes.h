#pragma once

#include "engine/base/hash.h"

#include <cstring>
#include <memory>
#include <string>

namespace stet {

/// Bytes that never change: a string of their own, or a part of a mapped file. Cheap to copy.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::string bytes)
    {
        if (bytes.empty())
            return;
        bytes.shrink_to_fit();
        auto owned = std::make_shared<const std::string>(std::move(bytes));
        m_view = *owned;
        m_owner = std::move(owned);
    }
    Bytes(std::string_view view, std::shared_ptr<const void> owner) : m_view(view), m_owner(std::move(owner)) {}

    std::string_view view() const { return m_view; }
    bool empty() const { return m_view.empty(); }
    Bytes part(std::size_t offset, std::size_t size) const { return {m_view.substr(offset, size), m_owner}; }

private:
    std::string_view m_view;
    std::shared_ptr<const void> m_owner;
};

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

/// Tells texts apart that differ by accident, at the speed of memory. Never zero.
inline std::uint64_t digestOf(std::string_view bytes, std::uint64_t seed = 0)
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

} // namespace stet
