#include "engine/text/place.h"

#include <span>

namespace stet {

namespace {

/// Stored in journals, so it must not vary between runs as qHash does.
std::uint32_t digestOf(std::string_view line) { return std::uint32_t(keyOf(line.substr(0, 200)) >> 32); }

} // namespace

Place PlaceMaker::placeAt(std::size_t offset)
{
    if (!m_last.line || offset > m_range.end) {
        m_range = lineAround(m_text, offset);
        const std::size_t next = std::min(findOrEnd(m_text, '\n', m_range.end) + 1, m_text.size());
        const auto line = std::make_shared<SourceLine>(
            std::string(m_path), m_counter.lineAt(offset), std::string(m_range.in(m_text)),
            digestOf(m_range.begin > 0 ? lineAround(m_text, m_range.begin - 1).in(m_text) : ""),
            digestOf(next < m_text.size() ? lineAround(m_text, next).in(m_text) : ""));
        if (const auto [first, isNew] = m_seen.try_emplace(line->text, line); !isNew)
            line->hasTwin = first->second->hasTwin = true;
        m_last = {line};
    }
    const auto start = std::uint32_t(offset - m_range.begin);
    m_last.column += countCharacters(slice(m_last.line->text, m_last.start, start));
    m_last.start = start;
    return m_last;
}

int findAgain(const SourceLine &line, const LineIndex &lines)
{
    const auto sameNeighbours = [&](int number) {
        return int(digestOf(lines.line(number - 1)) == line.above)
            + int(digestOf(lines.line(number + 1)) == line.below);
    };
    if (line.number <= lines.count() && lines.line(line.number) == line.text && sameNeighbours(line.number) == 2)
        return line.number;
    std::array<std::vector<int>, 3> byNeighbours;
    for (int number = 1; number <= lines.count(); ++number) {
        if (lines.line(number) == line.text)
            byNeighbours.at(std::size_t(2 - sameNeighbours(number))).push_back(number);
    }
    // With a twin about, a lone match may be the other one, which the reviewer did not accept.
    for (const std::vector<int> &matches : std::span(byNeighbours).first(line.hasTwin ? 1 : 3)) {
        if (!matches.empty())
            return matches.size() == 1 ? matches[0] : 0;
    }
    return 0;
}

} // namespace stet
