#pragma once

#include "engine/text/words.h"

#include <span>

namespace stet {

/// One character as a reader sees it, on a grid of columns.
struct Cell {
    /// An escape stands for what would be unseen or would turn the text round.
    enum Kind : std::uint8_t { Blank, Ascii, Other, Escape };

    /// In bytes of the line.
    std::uint32_t offset = 0;
    std::uint32_t size = 1;
    int column = 0;
    std::uint8_t width = 1;
    Kind kind = Ascii;

    /// What is drawn for it.
    QString textIn(std::string_view line) const;
};

/// A line broken between words into segments that fit. Those after the first keep its indentation.
class WrappedLine {
public:
    WrappedLine() = default;
    /// A line feed, as in lines that are added, ends its segment.
    WrappedLine(std::string_view text, int columns, bool escapesHomoglyphs = false);

    int count() const { return int(m_starts.size()); }
    std::span<const Cell> segment(int index) const;
    int segmentOf(std::size_t offset) const;
    /// The first column that these bytes take in a segment, and the one after their last.
    std::optional<std::pair<int, int>> columnsOf(int index, Range bytes) const;
    /// Past the segment's end, the offset after it.
    std::size_t offsetAt(int index, int column) const;

private:
    std::vector<Cell> m_cells;
    std::vector<std::size_t> m_starts{0};
};

/// Whether some character of the text is shown as an escape.
bool needsEscapes(std::string_view text);

} // namespace stet
