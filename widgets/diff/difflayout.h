#pragma once

#include "models/diff/diffrows.h"
#include "models/diff/diffsource.h"
#include "widgets/diff/diffgrid.h"

#include <unordered_map>

namespace stet {

/// Lays out the rows of a diff as they come into view, and keeps the scroll position. A row that has not been in view
/// yet is assumed to take one screen line, so that no file has to be read for it.
class DiffLayout {
public:
    /// A screen line, given by its row and its index within that row.
    struct Position {
        int row = 0;
        int screenLine = 0;

        auto operator<=>(const Position &) const = default;
    };

    DiffLayout(const DiffSource &source, FileCache &files) : m_source(source), m_files(files) {}

    const DiffSource &source() const { return m_source; }
    const DiffRows &rows() const { return m_rows; }
    void setRows(DiffRows rows);
    void unfold(int row);
    const DiffGrid &grid() const { return m_grid; }
    void setGrid(const DiffGrid &grid);
    /// Discards the shaped rows. This invalidates references to them, as `setRows`, `unfold` and `setGrid` also do.
    void reshape() { m_shaped.clear(); }
    /// Discards only the shaped rows of one file.
    void reshape(const std::string &path);

    const ShapedRow &shaped(int row);
    const ScreenLine &screenLine(Position position)
    {
        return shaped(position.row).screenLines[std::size_t(position.screenLine)];
    }

    /// The screen lines in view, from the top to the bottom.
    std::vector<Position> inView();
    /// Whether the files of all rows in view have been read. Always true for a list, which needs them only for colours.
    bool isComplete();
    Position top() const { return m_top; }
    void setTop(Position top) { m_top = top; }
    void scrollBy(int screenLines);
    /// Scrolls only if the position is outside the view or close to its edge.
    void bringIntoView(Position position);

    /// These three serve the scroll bar, and count in screen lines.
    int screenLinesAbove() const;
    int screenLineCount() const;
    void scrollTo(int screenLinesAbove);

private:
    ShapedRow shape(int row);
    /// Moves a position by a number of screen lines, upwards if it is negative. Stops at either end of the diff.
    Position walk(Position from, int screenLines);

    const DiffSource &m_source;
    FileCache &m_files;
    DiffRows m_rows;
    DiffGrid m_grid;
    std::unordered_map<int, ShapedRow> m_shaped;
    /// The height of each row in screen lines, as it was last shaped.
    std::vector<int> m_heights;
    Position m_top;
};

} // namespace stet
