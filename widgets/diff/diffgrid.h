#pragma once

#include "widgets/diff/shapedrow.h"

#include <QRect>

namespace stet {

/// Where things stand across the diff. Each rectangle is one strip high, with its top at `y`.
struct DiffGrid {
    static constexpr int overviewWidth = 8;
    static constexpr int gutterWidth = 24;
    /// How much closer the rows of a list stand than the lines of a diff.
    static constexpr int listTightening = 3;

    QSize size;
    qreal cellWidth = 8;
    int stripHeight = 16;
    int numberDigits = 5;
    bool isUnified = false;
    /// Then it is unified too.
    bool isList = false;

    int stripsInView() const { return std::max(1, size.height() / stripHeight); }
    ShapedRow::Style style() const;

    QRect whole(int y) const { return {0, y, size.width() - overviewWidth, stripHeight}; }
    /// The numbers and the text. In the unified view both sides have the same.
    QRect side(DiffSide which, int y) const;
    /// Holds the glyph of a mark's state.
    QRect gutter(int y) const;
    qreal textLeft(DiffSide which) const;
    /// In a list: the columns at the right that name the file and the line.
    int placeColumns() const;
    /// Nothing if the bytes are not in this strip.
    std::optional<QRectF> rectOf(const ShapedRow &row, const Strip &strip, DiffSide which, Range bytes, int y) const;

    struct Offer {
        QString text;
        QRect label, accept, reject;
    };

    /// Below the words that it is about, as far as it fits.
    Offer offerOf(const ShapedRow &row, const Strip &strip, int y) const;
};

} // namespace stet
