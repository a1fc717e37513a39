#pragma once

#include "engine/text/words.h"

namespace stet {

/// The kind of text that a byte of a file belongs to, as a lexer or a parser sees it.
enum class Region : std::uint8_t {
    Code,
    Comment,
    Prose,
    String,
    /// A configuration key or value.
    Setting,
    /// Content of a file whose format is unknown.
    Data,
    /// Text that is never checked, though it may mention a name: code inside prose, link targets, included paths.
    Verbatim,
};

/// The Region of each byte of a text, stored as the offsets at which it changes. A lexer fills it from the start of the
/// text to its end. What is not marked is code.
class Regions {
public:
    struct Span {
        std::uint32_t begin;
        Region region;
    };

    /// Gives this region to everything from the offset on, whatever was marked there before.
    void switchTo(std::size_t offset, Region region)
    {
        while (!m_spans.empty() && m_spans.back().begin >= offset)
            m_spans.pop_back();
        if (m_spans.empty() || m_spans.back().region != region)
            m_spans.push_back({std::uint32_t(offset), region});
    }

    /// Gives this region to a range. After the range, the region that was marked last continues.
    void mark(Range range, Region region)
    {
        const Region outer = m_spans.back().region;
        switchTo(range.begin, region);
        switchTo(range.end, outer);
    }

    /// Copies the regions of an embedded text that begins at this offset.
    void embed(std::size_t offset, const Regions &inner)
    {
        for (const auto &[begin, region] : inner.m_spans)
            switchTo(offset + begin, region);
    }

    Region at(std::size_t offset) const { return spanAt(offset)->region; }

    /// The whole range of one region that holds the offset. The last range ends at npos.
    Range rangeAt(std::size_t offset) const
    {
        const auto span = spanAt(offset);
        return {span->begin, span + 1 == m_spans.end() ? npos : span[1].begin};
    }

    const std::vector<Span> &spans() const { return m_spans; }

private:
    friend class RegionCursor;

    std::vector<Span>::const_iterator spanAt(std::size_t offset) const
    {
        return std::ranges::upper_bound(m_spans, offset, {}, &Span::begin) - 1;
    }

    std::vector<Span> m_spans{{0, Region::Code}};
};

/// Looks up the regions of offsets that come in rising order, which needs no binary search.
class RegionCursor {
public:
    RegionCursor(const Regions &regions, std::size_t from)
        : m_span(&*regions.spanAt(from))
        , m_last(&regions.spans().back())
    {
    }

    Region at(std::size_t offset)
    {
        while (m_span != m_last && m_span[1].begin <= offset)
            ++m_span;
        return m_span->region;
    }

private:
    const Regions::Span *m_span;
    const Regions::Span *m_last;
};

} // namespace stet
