#pragma once

#include "models/diff/diffline.h"
#include "models/diff/filecache.h"
#include "models/diff/listline.h"
#include "models/diff/wrappedline.h"

namespace stet {

/// One line of the screen. A row of the diff takes several if its text wraps, or if it has offers or remarks.
struct ScreenLine {
    /// A `Band` spans the view, for a file's header or a fold. An `Offer` shows the replacement for an undecided mark,
    /// with buttons. A `Remark` is a warning or a note below the line.
    enum Kind : std::uint8_t { Band, Text, Offer, Remark };

    Kind kind = Band;
    /// The segment of the wrapped text that each side shows, or -1. A remark uses only the first entry.
    std::array<int, 2> segments{-1, -1};
    /// For text, the index of the mark whose icon is in the gutter, or -1. For an offer it is the index of its mark,
    /// and for a remark that of the remark.
    int index = -1;
};

/// A row of the diff that has been shaped, which means wrapped to the view's width and divided into screen lines. It
/// has none if there is nothing to show, as for a context line past the end of the file.
struct ShapedRow {
    struct Style {
        bool isUnified = false;
        /// The width in columns of one side's text, and that of a remark.
        int columns = 80;
        int remarkColumns = 80;

        bool operator==(const Style &) const = default;
    };

    struct Remark {
        std::string text;
        WrappedLine wrapped;
        /// The index of the mark that it is about, or -1 if it is about the whole line.
        int mark = -1;
        bool isCaution = true;
    };

    ShapedRow() = default;
    ShapedRow(DiffLine shownLine, bool lacksHead, const Style &style);
    /// Shapes a row of the list view, for the place that begins at the offset `start`.
    static ShapedRow ofList(DiffLine shownLine, std::size_t start, bool lacksHead, int columns);

    const std::string &text(DiffSide side) const { return side == Before ? line.text : change.text(); }
    const WrappedLine &wrapped(DiffSide side) const { return sides[isChanged ? side : Before]; }
    /// The index of the screen line on which a mark begins on the right side.
    int screenLineOf(int mark) const;
    /// The index of the mark at a byte offset of one side's text, or -1.
    int markAt(DiffSide side, std::size_t offset) const;

    DiffLine line;
    ChangedLine change;
    bool isChanged = false;
    bool isUncommitted = false;
    std::array<WrappedLine, 2> sides;
    std::vector<ScreenLine> screenLines;
    std::vector<Remark> remarks;
    /// These three are set only in a list: the formatted line, the index of the row's mark, and the label between the
    /// line and the file's name.
    std::optional<ListLine> listed;
    int focus = -1;
    QString tag;
    /// Null until the file has been read.
    std::shared_ptr<const ShownFile> file;
    /// For a fold, the number of lines that it hides.
    int hiddenLines = 0;

private:
    /// For a long line in the unified view: adds all of the new text, but only the changed segments of the old text,
    /// each above its new form.
    void addChangedSegmentsOnly();
    void addText(std::array<int, 2> segments);
    void addRemarks(int columns);
    void addRemark(const QString &text, int mark, int columns, bool isCaution = true);

    /// For each mark, the segment in which it begins on the right side.
    std::vector<int> m_markSegments;
};

} // namespace stet
