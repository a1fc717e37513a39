#pragma once

#include "models/diff/diffline.h"
#include "models/diff/filecache.h"
#include "models/diff/listline.h"
#include "models/diff/wrappedline.h"

namespace stet {

/// One line of the screen within a row of the diff.
struct Strip {
    /// An offer asks about a mark that is not applied. A remark is a warning, or says that HEAD lacks the line.
    enum Kind : std::uint8_t { Band, Text, Offer, Remark };

    Kind kind = Band;
    /// By side: its segment of the text, or below zero. A remark has only the first.
    std::array<int, 2> segments{-1, -1};
    /// The mark that its glyph or its offer stands for, or the number of its remark; below zero for none.
    int index = -1;
};

/// A row of the diff, wrapped to a width. It has no strips while there is nothing to show.
struct ShapedRow {
    struct Style {
        bool isUnified = false;
        /// Of one side, and of a remark.
        int columns = 80;
        int remarkColumns = 80;

        bool operator==(const Style &) const = default;
    };

    struct Remark {
        std::string text;
        WrappedLine wrapped;
        /// Below zero if it is about the whole line.
        int mark = -1;
        bool isCaution = true;
    };

    ShapedRow() = default;
    ShapedRow(DiffLine shownLine, bool lacksHead, const Style &style);
    /// A row of the list, for the place that starts at the offset.
    static ShapedRow ofList(DiffLine shownLine, std::size_t start, bool lacksHead, int columns);

    const std::string &text(DiffSide side) const { return side == Before ? line.text : change.text(); }
    const WrappedLine &wrapped(DiffSide side) const { return sides[isChanged ? side : Before]; }
    /// The strip in which a mark begins on the right side.
    int stripOf(int mark) const;
    /// Below zero if none stands at the offset.
    int markAt(DiffSide side, std::size_t offset) const;

    DiffLine line;
    ChangedLine change;
    bool isChanged = false;
    bool isUncommitted = false;
    std::array<WrappedLine, 2> sides;
    std::vector<Strip> strips;
    std::vector<Remark> remarks;
    /// These three are set in a list: the mark of its place, and what stands between the line and the file's name.
    std::optional<ListLine> listed;
    int focus = -1;
    QString tag;
    /// Null until it has been read.
    std::shared_ptr<const ShownFile> file;
    /// Of a fold.
    int hiddenLines = 0;

private:
    /// With only those parts of the old text that change, each above its new form, so that the two are seen together.
    void addParagraphOnce();
    void addText(std::array<int, 2> segments);
    void addRemark(const QString &text, int mark, int columns, bool isCaution = true);

    /// By mark: the segment in which it begins on the right side.
    std::vector<int> m_markSegments;
};

} // namespace stet
