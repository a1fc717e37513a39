#pragma once

#include "engine/base/bytes.h"

#include <QString>

#include <array>
#include <bit>
#include <optional>
#include <ranges>
#include <stdexcept>
#include <unordered_map>
#include <vector>

// A compact binary serialization for the cache. It has no versions, since only the build that wrote the bytes reads
// them. Numbers, strings and standard containers need no further code. A struct needs either STET_FIELDS, or the two
// functions `packInto` and `unpackFrom`.
namespace stet {

/// A number below this is packed as one byte. A larger one is packed as this plus its size in bytes, followed by those
/// bytes, the lowest first.
constexpr unsigned firstLongNumber = 247;

/// Serializes values into `bytes`: `Packer()(a, b).bytes`.
class Packer {
public:
    /// A string that equals `usualText` is packed as one byte. It is typically the path of the file that the values are
    /// about. The Unpacker has to be given the same text.
    explicit Packer(std::string_view usualText = {}) : m_usualText(usualText) {}

    Packer &operator()(const auto &...values)
    {
        (put(values), ...);
        return *this;
    }

    void putNumber(std::uint64_t number) { appendNumber(bytes, number); }

    static void appendNumber(std::string &bytes, std::uint64_t number)
    {
        if (number < firstLongNumber) {
            bytes.push_back(char(number));
            return;
        }
        std::array<char, 1 + sizeof number> digits{};
        const unsigned size = unsigned(std::bit_width(number) + 7) / 8;
        digits[0] = char(firstLongNumber + size);
        for (unsigned i = 0; i < sizeof number; ++i)
            digits[1 + i] = char(number >> 8 * i);
        bytes.append(digits.data(), 1 + size);
    }

    /// Packs sorted numbers as the differences between them, which are small.
    void putRising(const std::vector<std::uint32_t> &numbers)
    {
        putNumber(numbers.size());
        std::uint32_t previous = 0;
        for (const std::uint32_t number : numbers) {
            putNumber(number - previous);
            previous = number;
        }
    }

    std::string bytes;
    /// The `Bytes` among the values. Only their sizes and checksums go into `bytes`. The caller has to store their
    /// contents, in this order, and give them to the Unpacker.
    std::vector<Bytes> attachments;

private:
    void put(const QString &text) { put(text.toStdString()); }
    void put(const std::string &text) { put(std::string_view(text)); }
    void put(std::string_view text)
    {
        putNumber(text == m_usualText ? 0 : text.size() + 1);
        bytes.append(text == m_usualText ? "" : text);
    }
    void put(const Bytes &attached)
    {
        putNumber(attached.size());
        if (attached.empty())
            return;
        putNumber(checksumOf(attached.view()));
        attachments.push_back(attached);
    }

    template<typename T>
    void put(const std::optional<T> &value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    /// An object is packed only once, and referred to by its number after that, so that it is shared again when it is
    /// unpacked. Zero stands for null.
    template<typename T>
    void put(const std::shared_ptr<const T> &shared)
    {
        if (!shared) {
            putNumber(0);
            return;
        }
        const auto [known, isNew] = m_shared.try_emplace(shared.get(), m_shared.size() + 1);
        putNumber(known->second);
        if (isNew)
            put(*shared);
    }

    template<typename T>
    void put(const T &value)
    {
        if constexpr (std::is_same_v<T, float>) {
            putNumber(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (std::is_same_v<T, char>) {
            putNumber(std::uint8_t(value));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            putNumber(std::uint64_t(value));
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            std::apply(*this, value);
        } else if constexpr (std::ranges::sized_range<T>) {
            putNumber(value.size());
            for (const auto &element : value)
                put(element);
        } else if constexpr (requires { packInto(*this, value); }) {
            packInto(*this, value);
        } else {
            std::apply(*this, fieldsOf(const_cast<T &>(value)));
        }
    }

    std::string_view m_usualText;
    std::unordered_map<const void *, std::size_t> m_shared;
};

/// Reads what a Packer wrote, given the same types in the same order. Throws std::out_of_range if the bytes end too
/// soon.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes, std::string_view usualText = {}, std::string_view attachments = {})
        : m_rest(bytes)
        , m_usualText(usualText)
        , m_attachments(attachments)
    {
    }

    void operator()(auto &...values) { (get(values), ...); }

    template<typename T>
    T next()
    {
        T value{};
        get(value);
        return value;
    }

    std::uint64_t nextNumber()
    {
        const auto first = std::uint8_t(m_rest.at(0));
        m_rest.remove_prefix(1);
        return first < firstLongNumber ? first : nextLongNumber(first - firstLongNumber);
    }

    /// Visits the numbers that Packer::putRising wrote.
    void forEachRising(auto visit)
    {
        std::uint32_t number = 0;
        for (std::uint64_t left = nextNumber(); left > 0; --left) {
            number += std::uint32_t(nextNumber());
            visit(number);
        }
    }

    std::string_view rest() const { return m_rest; }

private:
    std::uint64_t nextLongNumber(std::size_t size)
    {
        static_assert(std::endian::native == std::endian::little);
        // Loading eight bytes and masking the surplus is quicker than a loop whose length cannot be predicted.
        const bool canLoadEightBytes = m_rest.size() >= sizeof(std::uint64_t) && size > 0;
        std::uint64_t number
            = canLoadEightBytes ? elementAt<std::uint64_t>(m_rest, 0) & ~std::uint64_t() >> (64 - 8 * size) : 0;
        const std::string_view digits = take(size);
        if (!canLoadEightBytes)
            std::memcpy(&number, digits.data(), digits.size());
        return number;
    }

    std::string_view take(std::size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest = m_rest.substr(size);
        return taken;
    }

    void get(QString &text) { text = QString::fromUtf8(next<std::string_view>()); }
    void get(std::string &text) { text = next<std::string_view>(); }
    void get(std::string_view &text)
    {
        const std::size_t size = nextNumber();
        text = size == 0 ? m_usualText : take(size - 1);
    }
    void get(Bytes &attached)
    {
        const std::size_t size = nextNumber();
        if (size > m_attachments.size())
            throw DamagedBytes();
        attached = size == 0 ? Bytes() : Bytes(m_attachments.substr(0, size), next<std::uint32_t>());
        m_attachments.remove_prefix(size);
    }

    template<typename T>
    void get(std::optional<T> &value)
    {
        value = next<bool>() ? std::optional(next<T>()) : std::nullopt;
    }

    template<typename T>
    void get(std::shared_ptr<const T> &shared)
    {
        const std::size_t number = nextNumber();
        if (number > m_shared.size())
            m_shared.push_back(std::make_shared<const T>(next<T>()));
        shared = number == 0 ? nullptr : std::static_pointer_cast<const T>(m_shared.at(number - 1));
    }

    template<typename T>
    void get(std::vector<T> &values)
    {
        const std::size_t count = nextNumber();
        if (count > m_rest.size())
            throw std::out_of_range("more elements than bytes");
        values.resize(count);
        for (T &value : values)
            get(value);
    }

    template<typename T>
    void get(T &value)
    {
        if constexpr (std::is_same_v<T, float>) {
            value = std::bit_cast<float>(std::uint32_t(nextNumber()));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            value = T(nextNumber());
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            std::apply(*this, value);
        } else if constexpr (requires { typename T::mapped_type; }) {
            for (std::uint64_t left = nextNumber(); left > 0; --left)
                get(value[next<typename T::key_type>()]);
        } else if constexpr (requires { typename T::key_type; }) {
            for (std::uint64_t left = nextNumber(); left > 0; --left)
                value.insert(value.end(), next<typename T::key_type>());
        } else if constexpr (requires { unpackFrom(*this, value); }) {
            unpackFrom(*this, value);
        } else {
            std::apply(*this, fieldsOf(value));
        }
    }

    std::string_view m_rest;
    std::string_view m_usualText;
    std::string_view m_attachments;
    std::vector<std::shared_ptr<const void>> m_shared;
};

/// The digest of any values that can be packed. None of them may hold `Bytes`, whose content would be left out.
Digest digestOfValues(const auto &...values) { return digestOf(Packer()(values...).bytes); }

} // namespace stet

/// Makes a struct packable, given all its members in order. They are taken apart by a structured binding, so a member
/// that is added to the struct but not to this list is a compile error.
#define STET_FIELDS(Type, ...)                                                                                         \
    inline auto fieldsOf(std::type_identity_t<Type> &value)                                                            \
    {                                                                                                                  \
        auto &[__VA_ARGS__] = value;                                                                                   \
        return std::tie(__VA_ARGS__);                                                                                  \
    }
