#pragma once

#include "models/diff/diffline.h"
#include "models/diff/wrappedline.h"

namespace stet {

/// Formats a line as one row of the list view. It drops the indentation, shows one fix inline as "old → new", and cuts
/// the line so that this fix is in view.
class ListLine {
public:
    /// The byte ranges of the old and the new words in `text()`.
    struct Change {
        Range before;
        /// Empty for a fix that will not be made, such as a rejected one.
        Range after;
    };

    /// `focus` is the index of the mark that the row is for, or -1.
    ListLine(const DiffLine &line, int focus, int columns);

    const std::string &text() const { return m_text; }
    /// The cells that fit into the row.
    std::span<const Cell> cells() const { return m_cells.segment(0).first(m_cellCount); }
    /// The first column of these bytes and the column after their last, clipped to the row.
    std::pair<int, int> columnsOf(Range bytes) const;
    bool isCutAtStart() const { return m_isCutAtStart; }
    bool isCutAtEnd() const { return m_isCutAtEnd; }
    /// The changes of the row's own fix. There are several for an edited line, or for a name that the line uses more
    /// than once.
    const std::vector<Change> &changes() const { return m_changes; }
    /// The byte ranges of the line's other findings that are still undecided.
    const std::vector<Range> &offers() const { return m_offers; }
    /// Maps an offset in the original line to `text()`.
    std::size_t moved(std::size_t offset) const { return within(m_whole.moved(offset)); }

private:
    std::size_t within(std::size_t offsetInWhole) const { return offsetInWhole - std::min(offsetInWhole, m_start); }

    ChangedLine m_whole;
    std::size_t m_start = 0;
    std::string m_text;
    WrappedLine m_cells;
    std::size_t m_cellCount = 0;
    bool m_isCutAtStart = false;
    bool m_isCutAtEnd = false;
    std::vector<Change> m_changes;
    std::vector<Range> m_offers;
};

} // namespace stet
