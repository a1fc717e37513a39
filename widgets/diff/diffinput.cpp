// The part of DiffView that reads the mouse and the keys.

#include "widgets/diff/diffview.h"
#include "widgets/tables.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace stet {

DiffView::Target DiffView::targetAt(const QPoint &point)
{
    const DiffGrid &grid = m_layout.grid();
    const std::vector<DiffLayout::Position> positions = m_layout.inView();
    const auto number = std::size_t(std::max(0, point.y()) / grid.stripHeight);
    if (point.x() > grid.whole(0).right())
        return {Target::Overview};
    if (number >= positions.size())
        return {};
    const int y = int(number) * grid.stripHeight;
    const int row = positions[number].row;
    const DiffRow::Kind kind = m_layout.rows()[row].kind;
    if (number == 0 || kind == DiffRow::FileHeader)
        return {Target::FileName, number == 0 && grid.isList ? m_row : row};
    const ShapedRow &shaped = m_layout.shaped(row);
    const Strip &strip = m_layout.strip(positions[number]);
    if (strip.kind == Strip::Band)
        return {kind == DiffRow::Fold ? Target::Fold : Target::None, row};
    if (strip.kind == Strip::Remark) {
        const int mark = shaped.remarks[std::size_t(strip.index)].mark;
        return {mark < 0 ? Target::None : Target::Warning, row, mark};
    }
    if (strip.kind == Strip::Offer) {
        const DiffGrid::Offer offer = grid.offerOf(shaped, strip, y);
        const bool accepts = offer.accept.contains(point);
        return {accepts                            ? Target::Accept
                    : offer.reject.contains(point) ? Target::Reject
                                                   : Target::Text,
                row, strip.index};
    }
    if (strip.index >= 0 && grid.gutter(y).contains(point))
        return {Target::Glyph, row, strip.index};
    if (shaped.listed)
        return {Target::Text, row, shaped.focus};
    const DiffSide side
        = (grid.isUnified ? strip.segments[After] >= 0 : point.x() > grid.gutter(y).left()) ? After : Before;
    if (strip.segments[side] < 0)
        return {Target::Text, row};
    const std::size_t offset
        = shaped.wrapped(side).offsetAt(strip.segments[side], int((point.x() - grid.textLeft(side)) / grid.cellWidth));
    return {Target::Text, row, shaped.markAt(side, offset), side == After ? offset : shaped.change.moved(offset)};
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    const Target target = targetAt(point);
    // A copy, since a decision reshapes the rows.
    const DiffMark mark
        = target.mark < 0 ? DiffMark() : m_layout.shaped(target.row).line.marks[std::size_t(target.mark)];
    if (target.kind == Target::Text) {
        // The text stays under the mouse, for the second click.
        m_row = target.row;
        m_markOffset = target.mark < 0 ? npos : mark.edit.offset;
        m_followsCursor = false;
        setFocus(Qt::MouseFocusReason);
        viewport()->update();
        Q_EMIT cursorMoved();
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (target.kind == Target::Overview) {
        verticalScrollBar()->setValue(int(qreal(m_layout.stripCount()) * point.y() / viewport()->height())
                                      - m_layout.grid().stripsInView() / 2);
    } else if (target.kind == Target::FileName) {
        const DiffRows &rows = m_layout.rows();
        int row = target.row;
        while (!rows[row].isAnchor && row + 1 < rows.count() && rows[row + 1].section == rows[row].section)
            ++row;
        Q_EMIT openAsked(rows.pathOf(row), std::max(1, rows[row].line));
    } else if (target.kind == Target::Fold) {
        m_followsCursor = false;
        activate(target.row);
    } else if (target.kind == Target::Glyph) {
        Q_EMIT toggleAsked(mark);
    } else if (target.kind == Target::Warning) {
        Q_EMIT evidenceAsked(mark);
    } else if (target.kind != Target::None) {
        Q_EMIT decisionAsked(mark, target.kind == Target::Accept);
    }
}

void DiffView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const Target target = targetAt(event->position().toPoint());
    if (target.kind == Target::Text || target.kind == Target::Fold)
        mousePressEvent(event);
    if (target.kind == Target::Text)
        Q_EMIT editAsked(target.offset);
}

void DiffView::mouseMoveEvent(QMouseEvent *event)
{
    const Target target = targetAt(event->position().toPoint());
    const Target::Kind kind = target.kind;
    const QString path
        = kind == Target::Text && m_layout.grid().isList ? printable(m_layout.rows().pathOf(target.row)) : QString();
    viewport()->setCursor(kind == Target::None || kind == Target::Text ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setToolTip(kind == Target::FileName     ? tr("Open this file in the editor")
                   : kind == Target::Glyph  ? tr("Take this fix out, or put it in")
                   : kind == Target::Accept ? tr("Accept")
                   : kind == Target::Reject ? tr("Reject")
                   : path.isEmpty()         ? path
                                            : asToolTip(path));
}

void DiffView::activate(int row)
{
    const DiffRows &rows = m_layout.rows();
    if (rows[row].kind == DiffRow::Fold) {
        const int before = rows.count();
        m_layout.unfold(row);
        m_row += m_row > row ? rows.count() - before : 0;
        scheduleRefresh();
    } else if (rows[row].kind == DiffRow::FileHeader) {
        Q_EMIT openAsked(rows.pathOf(row), 1);
    } else {
        Q_EMIT editAsked(npos);
    }
}

void DiffView::stepRow(int direction)
{
    for (int row = m_row + direction; row >= 0 && row < m_layout.rows().count(); row += direction) {
        if (const ShapedRow &shaped = m_layout.shaped(row); !shaped.strips.empty()) {
            setCursorTo(row, shaped.line.marks.empty() ? -1 : std::max(0, firstMarkOf(row)));
            return;
        }
    }
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    const int key = currentRow() < 0 || event->modifiers().testFlag(Qt::ControlModifier) ? 0 : event->key();
    const std::optional<DiffMark> mark = currentMark();
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        stepRow(key == Qt::Key_Down ? 1 : -1);
    else if (key == Qt::Key_Right || key == Qt::Key_Left)
        goToMark(key == Qt::Key_Right ? 1 : -1, [](const DiffMark &) { return true; });
    else if (key == Qt::Key_Space && mark)
        Q_EMIT toggleAsked(*mark);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        activate(m_row);
    else
        QAbstractScrollArea::keyPressEvent(event);
    // Also passed on, since a dialog closes on it.
    if (event->key() == Qt::Key_Escape)
        Q_EMIT escaped();
}

} // namespace stet
