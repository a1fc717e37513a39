#pragma once

#include "engine/base/hash.h"
#include "engine/text/ascii.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// The tokenizer. A token is a run of ASCII letters, digits and underscores, such as `parseHeader_v2`. A word is a run
// of letters in a token, split further where camel case begins a new one.
//
// The text is classified 64 bytes at a time into bit masks, in which bit i stands for byte i. `mask << 1` therefore
// marks the bytes that follow those of `mask`, and `mask &= mask - 1` clears the first one.
namespace stet {

/// A stretch of bytes in a text.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
    bool operator==(const Range &) const = default;
};

namespace detail {

/// Classifies 64 bytes of a text into masks with one bit for each byte. Bytes past the end of the text are zero.
class Block {
public:
    Block(std::string_view text, std::size_t offset)
    {
        if (offset + 64 <= text.size())
            std::memcpy(m_bytes.data(), text.data() + offset, 64);
        else
            std::ranges::copy(slice(text, offset, text.size()), m_bytes.begin());
    }

    /// Marks the bytes that are one of these.
    template<char... Bytes>
    std::uint64_t among() const
    {
#ifdef __SSE2__
        std::uint64_t mask = 0;
        for (unsigned i = 0; i < 64; i += 16) {
            const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i *>(&m_bytes[i]));
            mask |= std::uint64_t(unsigned(_mm_movemask_epi8((_mm_cmpeq_epi8(bytes, _mm_set1_epi8(Bytes)) | ...))))
                << i;
        }
        return mask;
#else
        return (between(Bytes, Bytes) | ...);
#endif
    }

    /// Marks the bytes from `first` to `last`, inclusive. Both have to be ASCII.
    std::uint64_t between(char first, char last) const
    {
        std::uint64_t mask = 0;
#ifdef __SSE2__
        for (unsigned i = 0; i < 64; i += 16) {
            const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i *>(&m_bytes[i]));
            const __m128i inside = _mm_and_si128(_mm_cmpgt_epi8(bytes, _mm_set1_epi8(char(first - 1))),
                                                 _mm_cmplt_epi8(bytes, _mm_set1_epi8(char(last + 1))));
            mask |= std::uint64_t(unsigned(_mm_movemask_epi8(inside))) << i;
        }
#else
        // Without SSE2, eight bytes are compared in one integer. Adding a constant to a byte's low seven bits carries
        // into its top bit just if the byte is past a bound. The multiplication gathers those top bits.
        constexpr std::uint64_t ones = 0x0101010101010101;
        static_assert(std::endian::native == std::endian::little);
        for (unsigned i = 0; i < 64; i += 8) {
            std::uint64_t bytes = 0;
            std::memcpy(&bytes, &m_bytes[i], 8);
            const std::uint64_t low = bytes & (ones * 0x7f);
            const std::uint64_t inside = (low + ones * unsigned(0x80 - first)) & ~(low + ones * unsigned(0x7f - last))
                & ~bytes & (ones * 0x80);
            mask |= (((inside >> 7) * 0x0102040810204080) >> 56) << i;
        }
#endif
        return mask;
    }

private:
    std::array<char, 64> m_bytes{};
};

/// Turns each block's masks of starts and ends into ranges, which may span several blocks. An end is the byte after the
/// last one.
class RangeEmitter {
public:
    void feed(std::size_t offset, std::uint64_t starts, std::uint64_t ends, auto &visit)
    {
        for (; ends; ends &= ends - 1) {
            if (m_open == npos) {
                m_open = offset + unsigned(std::countr_zero(starts));
                starts &= starts - 1;
            }
            visit(Range{m_open, offset + unsigned(std::countr_zero(ends))});
            m_open = npos;
        }
        if (starts)
            m_open = offset + unsigned(std::countr_zero(starts));
    }

private:
    /// The start of the range that has not ended yet, or npos.
    std::size_t m_open = npos;
};

} // namespace detail

/// Finds the next occurrence of any of these bytes. It remembers the last block, so it is quickest if the offsets rise.
template<char... Bytes>
class ByteFinder {
public:
    explicit ByteFinder(std::string_view text) : m_text(text) {}

    /// Returns the text's size if there is none.
    std::size_t next(std::size_t from)
    {
        for (; from < m_text.size(); from = m_end) {
            if (from >= m_end || from + 64 < m_end) {
                m_marks = detail::Block(m_text, from).among<Bytes...>();
                m_end = from + 64;
            }
            if (const std::uint64_t ahead = m_marks >> (from + 64 - m_end))
                return from + unsigned(std::countr_zero(ahead));
        }
        return m_text.size();
    }

private:
    std::string_view m_text;
    /// The matches in the block that ends at `m_end`.
    std::uint64_t m_marks = 0;
    std::size_t m_end = 0;
};

/// Visits each word: `parseHTTPHeader_v2` holds parse, HTTP, Header and v. `URLs` is one word.
void forEachWord(std::string_view text, auto visit)
{
    struct Letters {
        std::uint64_t upper = 0, lower = 0, s = 0;
    };
    const auto classify = [&](std::size_t offset) {
        const detail::Block block(text, offset);
        return Letters{block.between('A', 'Z'), block.between('a', 'z'), block.among<'s'>()};
    };
    detail::RangeEmitter emitter;
    Letters previous;
    Letters current = classify(0);
    for (std::size_t offset = 0; offset <= text.size(); offset += 64) {
        const Letters next = classify(offset + 64);
        const std::uint64_t afterUpper = current.upper << 1 | previous.upper >> 63;
        const std::uint64_t afterLower = current.lower << 1 | previous.lower >> 63;
        const std::uint64_t beforeLower = current.lower >> 1 | next.lower << 63;
        const std::uint64_t beforePluralS = (current.s >> 1 | next.s << 63) & ~(current.lower >> 2 | next.lower << 62);
        // A capital begins a word after a lower-case letter, or where it follows an acronym, as in `HTTPHeader`.
        const std::uint64_t camelCaseStarts
            = current.upper & (afterLower | (afterUpper & beforeLower & ~beforePluralS));
        const std::uint64_t letters = current.upper | current.lower;
        const std::uint64_t afterLetter = afterUpper | afterLower;
        emitter.feed(offset, (letters & ~afterLetter) | camelCaseStarts, (~letters & afterLetter) | camelCaseStarts,
                     visit);
        previous = current;
        current = next;
    }
}

/// Whether one of the name's words is in the lower-case list.
inline bool hasWordAmong(std::string_view name, std::string_view words)
{
    bool hasOne = false;
    forEachWord(name, [&](Range word) { hasOne = hasOne || isAmong(lowered(word.in(name)), words); });
    return hasOne;
}

/// Visits each token: a run of ASCII letters, digits and underscores.
void forEachToken(std::string_view text, auto visit)
{
    detail::RangeEmitter emitter;
    std::uint64_t carry = 0;
    for (std::size_t offset = 0; offset <= text.size(); offset += 64) {
        const detail::Block block(text, offset);
        const std::uint64_t inside
            = block.between('a', 'z') | block.between('A', 'Z') | block.between('0', '9') | block.among<'_'>();
        const std::uint64_t afterInside = inside << 1 | carry;
        emitter.feed(offset, inside & ~afterInside, ~inside & afterInside, visit);
        carry = inside >> 63;
    }
}

inline Range tokenAround(std::string_view text, Range word)
{
    return {skipBack(text, word.begin, isNameChar), skipForward(text, word.end, isNameChar)};
}

/// Widens the range to whole tokens, and then by `count` runs of letters on either side.
inline Range withNeighbours(std::string_view text, Range stretch, int count)
{
    const auto isGap = [](char c) { return !isLetter(c); };
    stretch = tokenAround(text, stretch);
    for (; count > 0; --count) {
        stretch = {skipBack(text, skipBack(text, stretch.begin, isGap), isLetter),
                   skipForward(text, skipForward(text, stretch.end, isGap), isLetter)};
    }
    return tokenAround(text, stretch);
}

/// The same for several sorted ranges. Those that then touch are merged.
inline std::vector<Range> withNeighbours(std::string_view text, std::span<const Range> stretches, int count)
{
    std::vector<Range> wider;
    for (const Range stretch : stretches) {
        const Range next = withNeighbours(text, stretch, count);
        if (wider.empty() || wider.back().end < next.begin)
            wider.push_back(next);
        wider.back().end = next.end;
    }
    return wider;
}

/// A word's identity regardless of letter case: a 64-bit hash, never zero. A repository with a
/// million distinct words has about one chance in 30 million that two share a key.
using WordKey = std::uint64_t;

inline WordKey keyOf(std::string_view word)
{
    // Setting this bit in each byte turns a capital into its lower-case letter.
    constexpr std::uint64_t foldCase = 0x2020202020202020;
    const auto load = [&]<typename T>(T value, std::size_t offset) {
        std::memcpy(&value, word.data() + offset, sizeof value);
        return std::uint64_t(value);
    };
    const std::size_t size = word.size();
    std::uint64_t state = size;
    std::uint64_t last = 0;
    if (size > 8) {
        for (std::size_t offset = 0; offset + 8 < size; offset += 8)
            state = mixBits(load(std::uint64_t(), offset) | foldCase, state);
        last = load(std::uint64_t(), size - 8);
    } else if (size >= 4) {
        last = load(std::uint32_t(), 0) << 32 | load(std::uint32_t(), size - 4);
    } else if (size > 0) {
        last = load(std::uint8_t(), 0) << 16 | load(std::uint8_t(), size / 2) << 8 | load(std::uint8_t(), size - 1);
    }
    return mixBits(last | foldCase, state * 0xa0761d6478bd642f) | 1;
}

/// The key of two words that follow each other.
constexpr WordKey keyOfPair(WordKey first, WordKey second) { return mixBits(first, second) | 1; }

/// The slot of a key in a table whose size is a power of two.
constexpr std::size_t slotOf(WordKey key, std::size_t tableSize) { return (key >> 16) & (tableSize - 1); }

} // namespace stet
