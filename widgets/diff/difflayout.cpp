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
    const bool changesWrapping = m_grid.style() != grid.style();
    m_grid = grid;
    if (changesWrapping)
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
        m_heights[std::size_t(row)] = int(entry->second.screenLines.size());
    }
    return entry->second;
}

ShapedRow DiffLayout::shape(int number)
{
    const DiffRow &row = m_rows[number];
    // A diff is likely to be scrolled, so it is highlighted some screens ahead. A list needs only the one line.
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
            result.screenLines.emplace_back();
    } else {
        const bool reachesEnd = row.count == DiffRow::toEnd;
        if (!reachesEnd)
            result.hiddenLines = row.count;
        else if (file)
            result.hiddenLines = file->lines.count() + 1 - row.line;
        if (!reachesEnd || result.hiddenLines > 0)
            result.screenLines.emplace_back();
    }
    result.file = file;
    return result;
}

DiffLayout::Position DiffLayout::walk(Position from, int screenLines)
{
    const auto heightOf = [this](int row) { return int(shaped(row).screenLines.size()); };
    Position at{from.row, std::min(from.screenLine, std::max(0, heightOf(from.row) - 1)) + screenLines};
    while (at.screenLine >= heightOf(at.row) && at.row + 1 < m_rows.count()) {
        at.screenLine -= heightOf(at.row);
        ++at.row;
    }
    at.screenLine = std::min(at.screenLine, heightOf(at.row) - 1);
    while (at.screenLine < 0 && at.row > 0) {
        --at.row;
        at.screenLine += heightOf(at.row);
    }
    return {at.row, std::max(0, at.screenLine)};
}

std::vector<DiffLayout::Position> DiffLayout::inView()
{
    if (m_rows.count() == 0)
        return {};
    const int pageStep = m_grid.screenLinesInView() - 1;
    // Going down a page and up again moves the top so that the last page is full.
    m_top = walk(walk(m_top, pageStep), -pageStep);
    std::vector<Position> positions{m_top};
    while (int(positions.size()) <= m_grid.screenLinesInView()) {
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

void DiffLayout::scrollBy(int screenLines)
{
    if (m_rows.count() > 0)
        m_top = walk(m_top, screenLines);
}

void DiffLayout::bringIntoView(Position position)
{
    const int page = m_grid.screenLinesInView();
    const int margin = std::min(3, page / 4);
    if (position < walk(m_top, margin) || position > walk(m_top, page - 1 - margin))
        m_top = walk(position, -page / 3);
}

int DiffLayout::screenLinesAbove() const
{
    return std::reduce(m_heights.begin(), m_heights.begin() + m_top.row, m_top.screenLine);
}

int DiffLayout::screenLineCount() const { return std::reduce(m_heights.begin(), m_heights.end()); }

void DiffLayout::scrollTo(int above)
{
    // A short distance is walked with the rows' real heights, so that each turn of the wheel moves the text equally
    // far. A long one uses the estimated heights.
    const int distance = above - screenLinesAbove();
    if (above > 0 && std::abs(distance) <= 2 * m_grid.screenLinesInView()) {
        scrollBy(distance);
        return;
    }
    const bool isEnd = above > 0 && above >= screenLineCount() - m_grid.screenLinesInView();
    m_top = {0, above};
    while (m_top.row + 1 < m_rows.count() && m_top.screenLine >= m_heights[std::size_t(m_top.row)]) {
        m_top.screenLine -= m_heights[std::size_t(m_top.row)];
        ++m_top.row;
    }
    if (isEnd)
        m_top = {m_rows.count() - 1, INT_MAX};
    // This clamps the position to the real height of its row.
    scrollBy(0);
}

} // namespace stet
