#pragma once

#include "models/diff/diffrows.h"
#include "models/diff/diffsource.h"
#include "widgets/diff/diffgrid.h"

#include <unordered_map>

namespace stet {

/// Shapes the rows of a diff as they come into view, and keeps the place that is scrolled to.
/// A row that has not been in view counts as one strip, so no file is read for it.
class DiffLayout {
public:
    struct Position {
        int row = 0;
        int strip = 0;

        auto operator<=>(const Position &) const = default;
    };

    DiffLayout(const DiffSource &source, FileCache &files) : m_source(source), m_files(files) {}

    const DiffSource &source() const { return m_source; }
    const DiffRows &rows() const { return m_rows; }
    void setRows(DiffRows rows);
    void unfold(int row);
    const DiffGrid &grid() const { return m_grid; }
    void setGrid(const DiffGrid &grid);
    /// The lines have changed. References to shaped rows end here, and with the three calls above.
    void reshape() { m_shaped.clear(); }
    /// Only the rows of one file.
    void reshape(const std::string &path);

    const ShapedRow &shaped(int row);
    const Strip &strip(Position position) { return shaped(position.row).strips[std::size_t(position.strip)]; }

    /// From the top of the view to its bottom, one for each line of the screen.
    std::vector<Position> inView();
    /// Whether the files of the rows in view have all been read. A list needs them only for their colours.
    bool isComplete();
    Position top() const { return m_top; }
    void setTop(Position top) { m_top = top; }
    void scrollBy(int strips);
    /// Scrolls only if the strip is not well inside the view.
    void bringIntoView(Position position);

    /// For the scroll bar, in strips.
    int stripsAbove() const;
    int stripCount() const;
    void scrollTo(int stripsAbove);

private:
    ShapedRow shape(int row);
    /// The position so many strips on, or back; it stops at either end.
    Position walk(Position from, int strips);

    const DiffSource &m_source;
    FileCache &m_files;
    DiffRows m_rows;
    DiffGrid m_grid;
    std::unordered_map<int, ShapedRow> m_shaped;
    /// In strips, as last shaped.
    std::vector<int> m_heights;
    Position m_top;
};

} // namespace stet
