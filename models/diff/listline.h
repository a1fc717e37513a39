#pragma once

#include "models/diff/diffline.h"
#include "models/diff/wrappedline.h"

namespace stet {

/// A line as one row of the list: without its indentation, with the change of one place inside it as "old→new", and
/// cut so that this change is in view.
class ListLine {
public:
    struct Change {
        Range before;
        /// Empty for a fix that is not to be made.
        Range after;
    };

    /// `focus` is the place's mark, or below zero.
    ListLine(const DiffLine &line, int focus, int columns);

    const std::string &text() const { return m_text; }
    /// Those that fit.
    std::span<const Cell> cells() const { return m_cells.segment(0).first(m_cellCount); }
    /// The columns that these bytes of the text take, as far as they fit.
    std::pair<int, int> columnsOf(Range bytes) const;
    bool isCutAtStart() const { return m_isCutAtStart; }
    bool isCutAtEnd() const { return m_isCutAtEnd; }
    /// Several for an edited line, or for a name that the line uses more than once.
    const std::vector<Change> &changes() const { return m_changes; }
    /// The other findings that are still undecided.
    const std::vector<Range> &offers() const { return m_offers; }
    /// Where an offset of the whole line has gone.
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
