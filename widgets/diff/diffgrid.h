#pragma once

#include "widgets/diff/shapedrow.h"

#include <QRect>

namespace stet {

/// The geometry of the diff, in pixels of the viewport: where the line numbers, the two sides and the gutter are. Each
/// rectangle is one screen line high, with its top at `y`.
struct DiffGrid {
    /// The overview is the narrow bar at the right edge, which has a tick for each change.
    static constexpr int overviewWidth = 8;
    static constexpr int gutterWidth = 24;
    /// How many pixels lower a row of a list is than a line of a diff.
    static constexpr int listTightening = 3;

    QSize size;
    qreal cellWidth = 8;
    int screenLineHeight = 16;
    int numberDigits = 5;
    bool isUnified = false;
    /// A list is always unified too.
    bool isList = false;

    int screenLinesInView() const { return std::max(1, size.height() / screenLineHeight); }
    ShapedRow::Style style() const;

    /// The full width, without the overview.
    QRect whole(int y) const { return {0, y, size.width() - overviewWidth, screenLineHeight}; }
    /// One side's line number and text. In the unified view, both sides have the same rectangle.
    QRect side(DiffSide which, int y) const;
    /// The gutter holds the icon of a mark's status. It is between the sides, or at the left in the unified view.
    QRect gutter(int y) const;
    qreal textLeft(DiffSide which) const;
    /// In a list, the number of columns at the right that show the file's name and the line number.
    int placeColumns() const;
    /// The rectangle of these bytes of the row's text, or nothing if they are not on this screen line.
    std::optional<QRectF> rectOf(const ShapedRow &row, const ScreenLine &screenLine, DiffSide which, Range bytes,
                                 int y) const;

    /// An offer shows the replacement for an undecided mark, with a button to accept it and one to reject it.
    struct Offer {
        QString text;
        QRect label, accept, reject;
    };

    /// Places the offer below the words that it is about, or further left if it would not fit.
    Offer offerOf(const ShapedRow &row, const ScreenLine &screenLine, int y) const;
};

} // namespace stet
