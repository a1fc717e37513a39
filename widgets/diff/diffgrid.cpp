#include "widgets/diff/diffgrid.h"

namespace stet {

ShapedRow::Style DiffGrid::style() const
{
    static constexpr int fewestColumns = 12;
    const auto columnsFrom
        = [this](qreal left) { return std::max(fewestColumns, int((whole(0).right() - left - 2) / cellWidth)); };
    return {isUnified, columnsFrom(textLeft(After) + (isList ? (placeColumns() + 3) * cellWidth : 0)),
            columnsFrom(textLeft(Before))};
}

QRect DiffGrid::side(DiffSide which, int y) const
{
    const int all = whole(y).width();
    const int width = isUnified ? all - gutterWidth : (all - gutterWidth) / 2;
    return {isUnified || which == After ? all - width : 0, y, width, stripHeight};
}

QRect DiffGrid::gutter(int y) const { return {side(After, y).left() - gutterWidth, y, gutterWidth, stripHeight}; }

int DiffGrid::placeColumns() const { return std::clamp(int(size.width() / cellWidth) / 5, 14, 40); }

qreal DiffGrid::textLeft(DiffSide which) const
{
    // With room for the ellipsis of a line that is cut.
    if (isList)
        return gutterWidth + std::round(1.5 * cellWidth);

    // After the number come the `*` of an uncommitted line, and the sign of a changed one.
    return side(which, 0).left() + std::round((numberDigits + 3) * cellWidth);
}

std::optional<QRectF> DiffGrid::rectOf(const ShapedRow &row, const Strip &strip, DiffSide which, Range bytes,
                                       int y) const
{
    if (strip.segments[which] < 0)
        return std::nullopt;
    return row.wrapped(which).columnsOf(strip.segments[which], bytes).transform([&](std::pair<int, int> columns) {
        const auto xOf
            = [&](int column) { return std::min<qreal>(textLeft(which) + column * cellWidth, side(which, y).right()); };
        return QRectF(xOf(columns.first), y, xOf(columns.second) - xOf(columns.first), stripHeight);
    });
}

DiffGrid::Offer DiffGrid::offerOf(const ShapedRow &row, const Strip &strip, int y) const
{
    const auto index = std::size_t(strip.index);
    const int buttonWidth = stripHeight + 6;
    const int room = whole(y).right() - int(textLeft(After)) - 2 * buttonWidth - 4;
    const QString text = printable(row.line.marks[index].edit.replacement).left(int(room / cellWidth) - 1) + '?';
    const int width = int(qreal(text.size()) * cellWidth) + 4;
    const QRectF words = rectOf(row, strip, After, row.change.pieces()[index].words[After], y).value_or(QRectF());
    const QRect label(std::min(int(words.left()), whole(y).right() - width - 2 * buttonWidth), y, width, stripHeight);
    const QRect accept(label.right() + 1, y, buttonWidth, stripHeight);
    return {text, label, accept, accept.translated(buttonWidth, 0)};
}

} // namespace stet
