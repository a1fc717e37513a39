#include "engine/text/place.h"

namespace stet {

std::uint32_t SourceLine::digestOfNeighbour(std::string_view line)
{
    constexpr std::size_t bytesHashed = 200;
    return std::uint32_t(keyOf(line.substr(0, bytesHashed)) >> 32);
}

Place PlaceMaker::placeAt(std::size_t offset)
{
    if (!m_last.line || offset > m_lineRange.end)
        startLineAt(offset);
    const auto start = std::uint32_t(offset - m_lineRange.begin);
    m_last.column += countCharacters(slice(m_last.line->text, m_last.start, start));
    m_last.start = start;
    return m_last;
}

void PlaceMaker::startLineAt(std::size_t offset)
{
    m_lineRange = lineAround(m_text, offset);
    const std::size_t next = std::min(findOrEnd(m_text, '\n', m_lineRange.end) + 1, m_text.size());
    const std::string_view above = m_lineRange.begin > 0 ? lineAround(m_text, m_lineRange.begin - 1).in(m_text) : "";
    const std::string_view below = next < m_text.size() ? lineAround(m_text, next).in(m_text) : "";
    const auto line = std::make_shared<SourceLine>(
        std::string(m_path), m_counter.lineAt(offset), std::string(m_lineRange.in(m_text)),
        SourceLine::digestOfNeighbour(above), SourceLine::digestOfNeighbour(below));

    const auto [first, isNewText] = m_firstLineByText.try_emplace(line->text, line);
    if (!isNewText) {
        first->second->hasTwin = true;
        line->hasTwin = true;
    }
    m_last = {line};
}

} // namespace stet
