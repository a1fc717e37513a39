#pragma once

#include "engine/config/directives.h"
#include "engine/links/occurrence.h"

namespace stet {

/// Describes the places in one file at which OccurrenceFinder has matched a typo: what sort of text each is in, and
/// which words stand around it.
class OccurrenceReader {
public:
    OccurrenceReader(const ParsedText &source, Occurrence::Access access);

    /// The ranges have to come in rising order. Returns nothing for a name in code that was read before.
    std::optional<Occurrence> read(Range range);

private:
    std::optional<Occurrence> inCode(Occurrence occurrence, Range range);
    /// Also sets what the string literal shows about the occurrence, and may set `bounds` to that literal.
    Occurrence::Kind kindOfString(Range range, Range &bounds, Occurrence &occurrence) const;
    Occurrence::Kind kindOfText(Range range, Region region, bool isInTest) const;
    /// The offset after a label such as `CHECK:` or `Output:` in a comment, where the expected text begins.
    std::size_t pastLabel(Range before) const;
    Use useOf(const Occurrence &occurrence, Range range, Region region);

    const ParsedText &m_source;
    Occurrence::Access m_access;
    std::size_t m_startOfTests;
    Directives m_directives;
    PlaceMaker m_places;
    std::set<WordKey> m_namesInCode;
    bool m_isCatalogue;
};

/// The whole key or option that a word is part of, such as `max-retry-count` around `retry`.
Range slugAround(std::string_view text, Range word);

} // namespace stet
