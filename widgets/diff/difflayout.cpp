#include "widgets/diff/difflayout.h"

#include <numeric>

namespace stet {

void DiffLayout::setRows(DiffRows rows)
{
    m_rows = std::move(rows);
    m_heights.assign(std::size_t(m_rows.count()), 1);
    m_top = {};
    reshape();
}

void DiffLayout::unfold(int row)
{
    m_rows.unfold(row, shaped(row).hiddenLines);
    m_heights.insert(m_heights.begin() + row, std::size_t(m_rows.count()) - m_heights.size(), 1);
    reshape();
}

void DiffLayout::setGrid(const DiffGrid &grid)
{
    if (std::exchange(m_grid, grid).style() != grid.style())
        reshape();
}

void DiffLayout::reshape(const std::string &path)
{
    std::erase_if(m_shaped, [&](const auto &entry) { return m_rows.pathOf(entry.first) == path; });
}

const ShapedRow &DiffLayout::shaped(int row)
{
    const auto [entry, isNew] = m_shaped.try_emplace(row);
    if (isNew) {
        entry->second = shape(row);
        m_heights[std::size_t(row)] = int(entry->second.strips.size());
    }
    return entry->second;
}

ShapedRow DiffLayout::shape(int number)
{
    const DiffRow &row = m_rows[number];
    // A diff is scrolled through, so its colours go on for some screens.
    constexpr int linesInAStep = 500;
    const int lastColoured = m_rows.content().isList ? row.line : (row.line / linesInAStep + 2) * linesInAStep;
    const std::shared_ptr<const ShownFile> file = m_files.file(m_rows.pathOf(number), lastColoured);
    ShapedRow result;
    if (row.kind == DiffRow::Line) {
        std::optional<DiffLine> line = m_source.lineAt(m_rows.pathOf(number), row.line, file.get());
        const bool lacksHead = file && file->uncommitted.contains(row.line);
        if (line && m_rows.content().isList)
            result = ShapedRow::ofList(std::move(*line), m_rows.sectionOf(number).start, lacksHead,
                                       m_grid.style().columns);
        else if (line)
            result = ShapedRow(std::move(*line), lacksHead, m_grid.style());
        else if (!file)
            result.strips.emplace_back();
    } else {
        const bool reachesEnd = row.count == DiffRow::toEnd;
        result.hiddenLines = !reachesEnd ? row.count : file ? file->lines.count() + 1 - row.line : 0;
        if (!reachesEnd || result.hiddenLines > 0)
            result.strips.emplace_back();
    }
    result.file = file;
    return result;
}

DiffLayout::Position DiffLayout::walk(Position from, int strips)
{
    const auto heightOf = [this](int row) { return int(shaped(row).strips.size()); };
    Position at{from.row, std::min(from.strip, std::max(0, heightOf(from.row) - 1)) + strips};
    while (at.strip >= heightOf(at.row) && at.row + 1 < m_rows.count())
        at.strip -= heightOf(at.row++);
    at.strip = std::min(at.strip, heightOf(at.row) - 1);
    while (at.strip < 0 && at.row > 0)
        at.strip += heightOf(--at.row);
    return {at.row, std::max(0, at.strip)};
}

std::vector<DiffLayout::Position> DiffLayout::inView()
{
    if (m_rows.count() == 0)
        return {};
    const int pageStep = m_grid.stripsInView() - 1;
    // There and back, so that the last page is full.
    m_top = walk(walk(m_top, pageStep), -pageStep);
    std::vector<Position> positions{m_top};
    while (int(positions.size()) <= m_grid.stripsInView()) {
        const Position next = walk(positions.back(), 1);
        if (next == positions.back())
            break;
        positions.push_back(next);
    }
    return positions;
}

bool DiffLayout::isComplete()
{
    return m_rows.content().isList
        || std::ranges::all_of(inView(), [this](Position each) { return shaped(each.row).file != nullptr; });
}

void DiffLayout::scrollBy(int strips)
{
    if (m_rows.count() > 0)
        m_top = walk(m_top, strips);
}

void DiffLayout::bringIntoView(Position position)
{
    const int page = m_grid.stripsInView();
    const int margin = std::min(3, page / 4);
    if (position < walk(m_top, margin) || position > walk(m_top, page - 1 - margin))
        m_top = walk(position, -page / 3);
}

int DiffLayout::stripsAbove() const
{
    return std::reduce(m_heights.begin(), m_heights.begin() + m_top.row, m_top.strip);
}

int DiffLayout::stripCount() const { return std::reduce(m_heights.begin(), m_heights.end()); }

void DiffLayout::scrollTo(int above)
{
    // A short way is measured, so that a turn of the wheel always moves the text as far.
    if (const int distance = above - stripsAbove(); above > 0 && std::abs(distance) <= 2 * m_grid.stripsInView()) {
        scrollBy(distance);
        return;
    }
    const bool isEnd = above > 0 && above >= stripCount() - m_grid.stripsInView();
    for (m_top = {0, above}; m_top.row + 1 < m_rows.count() && m_top.strip >= m_heights[std::size_t(m_top.row)];)
        m_top.strip -= m_heights[std::size_t(m_top.row++)];
    if (isEnd)
        m_top = {m_rows.count() - 1, INT_MAX};
    scrollBy(0);
}

} // namespace stet
