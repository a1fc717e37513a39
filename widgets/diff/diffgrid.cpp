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
    return {isUnified || which == After ? all - width : 0, y, width, screenLineHeight};
}

QRect DiffGrid::gutter(int y) const { return {side(After, y).left() - gutterWidth, y, gutterWidth, screenLineHeight}; }

int DiffGrid::placeColumns() const { return std::clamp(int(size.width() / cellWidth) / 5, 14, 40); }

qreal DiffGrid::textLeft(DiffSide which) const
{
    // A list has no line numbers here, but needs room for the ellipsis of a line that is cut.
    if (isList)
        return gutterWidth + std::round(1.5 * cellWidth);

    // After the number come the `*` of an uncommitted line, the sign of a changed one, and a space.
    return side(which, 0).left() + std::round((numberDigits + 3) * cellWidth);
}

std::optional<QRectF> DiffGrid::rectOf(const ShapedRow &row, const ScreenLine &screenLine, DiffSide which, Range bytes,
                                       int y) const
{
    if (screenLine.segments[which] < 0)
        return std::nullopt;
    return row.wrapped(which).columnsOf(screenLine.segments[which], bytes).transform([&](std::pair<int, int> columns) {
        const auto xOf
            = [&](int column) { return std::min<qreal>(textLeft(which) + column * cellWidth, side(which, y).right()); };
        return QRectF(xOf(columns.first), y, xOf(columns.second) - xOf(columns.first), screenLineHeight);
    });
}

DiffGrid::Offer DiffGrid::offerOf(const ShapedRow &row, const ScreenLine &screenLine, int y) const
{
    const auto index = std::size_t(screenLine.index);
    const int buttonWidth = screenLineHeight + 6;
    const int room = whole(y).right() - int(textLeft(After)) - 2 * buttonWidth - 4;
    const QString text = printable(row.line.marks[index].edit.replacement).left(int(room / cellWidth) - 1) + '?';
    const int width = int(qreal(text.size()) * cellWidth) + 4;
    const QRectF words = rectOf(row, screenLine, After, row.change.pieces()[index].words[After], y).value_or(QRectF());
    const QRect label(std::min(int(words.left()), whole(y).right() - width - 2 * buttonWidth), y, width,
                      screenLineHeight);
    const QRect accept(label.right() + 1, y, buttonWidth, screenLineHeight);
    return {text, label, accept, accept.translated(buttonWidth, 0)};
}

} // namespace stet
