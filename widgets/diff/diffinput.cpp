// The part of DiffView that handles the mouse and the keyboard.

#include "models/review/wording.h"
#include "widgets/diff/diffview.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace stet {

DiffView::Target DiffView::targetAt(const QPoint &point)
{
    const DiffGrid &grid = m_layout.grid();
    const std::vector<DiffLayout::Position> positions = m_layout.inView();
    const auto number = std::size_t(std::max(0, point.y()) / grid.screenLineHeight);
    if (point.x() > grid.whole(0).right())
        return {Target::Overview};
    if (number >= positions.size())
        return {};
    const int y = int(number) * grid.screenLineHeight;
    const int row = positions[number].row;
    const DiffRow::Kind kind = m_layout.rows()[row].kind;
    // The first screen line is always a file's header, which in a list is that of the cursor's row.
    if (number == 0 || kind == DiffRow::FileHeader)
        return {Target::FileName, number == 0 && grid.isList ? m_row : row};
    const ShapedRow &shaped = m_layout.shaped(row);
    const ScreenLine &screenLine = m_layout.screenLine(positions[number]);
    if (screenLine.kind == ScreenLine::Band)
        return {kind == DiffRow::Fold ? Target::Fold : Target::None, row};
    if (screenLine.kind == ScreenLine::Remark) {
        const int mark = shaped.remarks[std::size_t(screenLine.index)].mark;
        return {mark < 0 ? Target::None : Target::Warning, row, mark};
    }
    if (screenLine.kind == ScreenLine::Offer) {
        const DiffGrid::Offer offer = grid.offerOf(shaped, screenLine, y);
        if (offer.accept.contains(point))
            return {Target::Accept, row, screenLine.index};
        if (offer.reject.contains(point))
            return {Target::Reject, row, screenLine.index};
        return {Target::Text, row, screenLine.index};
    }
    if (screenLine.index >= 0 && grid.gutter(y).contains(point))
        return {Target::Glyph, row, screenLine.index};
    if (shaped.listed)
        return {Target::Text, row, shaped.focus};
    const bool isOnNewText = grid.isUnified ? screenLine.segments[After] >= 0 : point.x() > grid.gutter(y).left();
    const DiffSide side = isOnNewText ? After : Before;
    if (screenLine.segments[side] < 0)
        return {Target::Text, row};
    const std::size_t offset = shaped.wrapped(side).offsetAt(screenLine.segments[side],
                                                             int((point.x() - grid.textLeft(side)) / grid.cellWidth));
    return {Target::Text, row, shaped.markAt(side, offset), side == After ? offset : shaped.change.moved(offset)};
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    const Target target = targetAt(point);
    // The mark is copied, since a decision discards the shaped rows.
    const DiffMark mark
        = target.mark < 0 ? DiffMark() : m_layout.shaped(target.row).line.marks[std::size_t(target.mark)];
    if (target.kind == Target::Text) {
        // The view does not scroll, so that the second click of a double click hits the same text.
        m_row = target.row;
        m_markOffset = target.mark < 0 ? npos : mark.edit.offset;
        m_followsCursor = false;
        setFocus(Qt::MouseFocusReason);
        viewport()->update();
        Q_EMIT cursorMoved();
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (target.kind == Target::Overview) {
        verticalScrollBar()->setValue(int(qreal(m_layout.screenLineCount()) * point.y() / viewport()->height())
                                      - m_layout.grid().screenLinesInView() / 2);
    } else if (target.kind == Target::FileName) {
        const DiffRows &rows = m_layout.rows();
        int row = target.row;
        // Open the file at the section's next line of interest.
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
    const bool isClickable = target.kind != Target::None && target.kind != Target::Text;
    viewport()->setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(toolTipOf(target));
}

QString DiffView::toolTipOf(const Target &target) const
{
    switch (target.kind) {
    case Target::FileName:
        return tr("Open this file in the editor");
    case Target::Glyph:
        return tr("Take this fix out, or put it in");
    case Target::Accept:
        return tr("Accept");
    case Target::Reject:
        return tr("Reject");
    case Target::Text: {
        // A row of a list shows only the file's name, so the tooltip gives its path.
        const QString path = m_layout.grid().isList ? printable(m_layout.rows().pathOf(target.row)) : QString();
        return path.isEmpty() ? path : asToolTip(path);
    }
    default:
        return {};
    }
}

void DiffView::activate(int row)
{
    const DiffRows &rows = m_layout.rows();
    if (rows[row].kind == DiffRow::Fold) {
        const int before = rows.count();
        m_layout.unfold(row);
        if (m_row > row)
            m_row += rows.count() - before;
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
        if (const ShapedRow &shaped = m_layout.shaped(row); !shaped.screenLines.empty()) {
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
    // The base class has seen Escape as well, so that a dialog around the view still closes on it.
    if (event->key() == Qt::Key_Escape)
        Q_EMIT escaped();
}

} // namespace stet
