#pragma once

#include "engine/text/words.h"

namespace stet {

enum class Region : std::uint8_t {
    Code,
    Comment,
    Prose,
    String,
    /// A configuration key or value.
    Setting,
    /// Content of a file whose format is unknown.
    Data,
    /// Never checked, though it may mention a name: code inside prose, link targets, included paths.
    Verbatim,
};

/// What each byte of a text is. Begins as code throughout.
class Regions {
public:
    struct Span {
        std::uint32_t begin;
        Region region;
    };

    /// Everything from here on is of this region, whatever was marked there before.
    void switchTo(std::size_t offset, Region region)
    {
        while (!m_spans.empty() && m_spans.back().begin >= offset)
            m_spans.pop_back();
        if (m_spans.empty() || m_spans.back().region != region)
            m_spans.push_back({std::uint32_t(offset), region});
    }

    /// Marks a stretch, and goes on after it with the region that was in force.
    void mark(Range range, Region region)
    {
        const Region outer = m_spans.back().region;
        switchTo(range.begin, region);
        switchTo(range.end, outer);
    }

    /// Goes on with the regions of a text that begins at this offset.
    void embed(std::size_t offset, const Regions &inner)
    {
        for (const auto &[begin, region] : inner.m_spans)
            switchTo(offset + begin, region);
    }

    Region at(std::size_t offset) const { return spanAt(offset)->region; }

    /// The stretch of one region that holds the offset; the last one ends at npos.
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

/// Looks up offsets that are given in rising order, without a search.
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
