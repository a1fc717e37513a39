#pragma once

#include "review.h"

namespace stet {

/// One changed stretch of a line.
struct DiffMark {
    int item = 0;
    const Place *place = nullptr;
    /// Set for a rename's.
    const Use *use = nullptr;

    /// A mention that can be taken out of its rename.
    bool isOptional() const { return use && !isInCode(use->role) && use->role != Role::Path; }
};

struct DiffRow {
    enum Kind : std::uint8_t { FileHeader, Line, Fold, Move, More };

    Kind kind = Line;
    std::string_view path;
    /// For a fold, the first of `count` hidden lines. For More, `count` places are not shown.
    int line = 0;
    int count = 0;
    /// Its run of the marks.
    int firstMark = 0;
    int markCount = 0;
    /// The mark that the rows around it scroll sideways to.
    int nearMark = 0;
};

/// The rows of the side-by-side diff, as plain data. Reads no file.
class DiffRows {
public:
    /// Beyond this, a selection is not there to be read.
    static constexpr std::size_t mostPlaces = 5000;

    DiffRows() = default;
    /// With a line count, the items are of one file, which is shown from its first line to its last.
    DiffRows(const Review &review, ItemList items, int lineCount = 0);

    const std::vector<DiffRow> &rows() const { return m_rows; }
    const std::vector<DiffMark> &marks() const { return m_marks; }
    std::span<const DiffMark> marksOf(const DiffRow &row) const
    {
        return std::span(m_marks).subspan(std::size_t(row.firstMark), std::size_t(row.markCount));
    }
    int rowOfMark(int mark) const { return m_rowOfMark[std::size_t(mark)]; }

    /// Shows more of a fold's lines, from each end.
    void unfold(int row);

private:
    void addFile(int firstMark, int endMark, int lineCount);
    void indexMarks();

    std::vector<DiffRow> m_rows;
    std::vector<DiffMark> m_marks;
    std::vector<int> m_rowOfMark;
};

/// A line before and after its marks, with where each stands on both sides.
struct ChangedLine {
    struct Piece {
        Range before;
        Range after;
        /// The bytes at the start and the end that are the same on both sides.
        std::size_t sameStart = 0;
        std::size_t sameEnd = 0;
        bool changes = false;
    };

    ChangedLine(const Review &review, std::span<const DiffMark> marks);

    std::string_view before;
    std::string after;
    std::vector<Piece> pieces;
};

/// A mention that was taken out counts as rejected.
Decision::State stateOf(const Review &review, const DiffMark &mark);

} // namespace stet
