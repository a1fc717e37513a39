#pragma once

#include "engine/text/words.h"

#include <span>

namespace stet {

/// One character as a reader sees it, on a grid of columns.
struct Cell {
    /// An `Escape` is shown by its code. It stands for an invalid byte, or for a character that is invisible or changes
    /// the direction of the text.
    enum Kind : std::uint8_t { Blank, Ascii, Other, Escape };

    /// The character's bytes in the line.
    std::uint32_t offset = 0;
    std::uint32_t size = 1;
    int column = 0;
    std::uint8_t width = 1;
    Kind kind = Ascii;

    /// The text that is drawn for the cell.
    QString textIn(std::string_view line) const;
};

/// Lays a line out in cells, and wraps it between words. Each wrapped part is a segment. Those after the first are
/// indented like the first.
class WrappedLine {
public:
    WrappedLine() = default;
    /// A line feed in the text, as in a replacement of several lines, ends its segment.
    WrappedLine(std::string_view text, int columns, bool escapesHomoglyphs = false);

    int count() const { return int(m_starts.size()); }
    std::span<const Cell> segment(int index) const;
    int segmentOf(std::size_t offset) const;
    /// The `columnRangeOf` these bytes in one segment, or nothing if they are not in that segment.
    std::optional<std::pair<int, int>> columnsOf(int index, Range bytes) const;
    /// The byte offset of the cell at a column. For a column past the segment's end, it is the offset after the
    /// segment.
    std::size_t offsetAt(int index, int column) const;

private:
    std::vector<Cell> m_cells;
    /// The index of each segment's first cell.
    std::vector<std::size_t> m_starts{0};
};

/// Whether some character of the text is shown as an escape.
bool needsEscapes(std::string_view text);

/// The first column that these bytes take among the cells of one segment, and the column after their last.
std::pair<int, int> columnRangeOf(std::span<const Cell> cells, Range bytes);

} // namespace stet
