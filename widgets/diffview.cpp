#include "diffview.h"

#include "theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QShortcut>

namespace stet {

DiffView::DiffView(Review &review)
    : m_review(review)
    , m_files(review.root())
    , m_lines(font())
    , m_editor(new QLineEdit(viewport()))
{
    setObjectName("diff");
    setAccessibleName(tr("Side-by-side diff"));
    setAccessibleDescription(tr("The arrow keys move between places, and Space takes one out or puts it back."));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_files.setDark(Colours().isDark);
    connect(&m_files, &FileCache::coloursArrived, viewport(), qOverload<>(&QWidget::update));
    connect(&review, &Review::decisionsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&review, &Review::aboutToReset, this, &DiffView::forget);

    m_editor->setObjectName("lineEditor");
    m_editor->setAccessibleName(tr("The corrected line"));
    m_editor->hide();
    connect(m_editor, &QLineEdit::returnPressed, this, [this] {
        const DiffMark *mark = currentMark();
        closeEditor();
        if (const std::string line = m_editor->text().remove('\n').remove('\r').toStdString();
            mark && line != mark->place->line->text)
            m_review.editLine(mark->item, line);
    });
    new QShortcut(Qt::Key_Escape, m_editor, [this] { closeEditor(); }, Qt::WidgetShortcut);
}

void DiffView::showPlaces(ItemList items)
{
    m_fileItems.clear();
    m_showsCurrent = false;
    setRows(DiffRows(m_review, items));
}

void DiffView::showFile(ItemList items, int currentItem)
{
    if (!std::ranges::equal(items, m_fileItems)) {
        m_fileItems.assign(items.begin(), items.end());
        setRows(
            DiffRows(m_review, items, m_files.file(m_review.item(currentItem).finding->place.path()).lines.count()));
    }
    m_showsCurrent = true;
    const auto mark = std::ranges::find(m_rows.marks(), currentItem, &DiffMark::item);
    moveToMark(mark == m_rows.marks().end() ? 0 : int(mark - m_rows.marks().begin()));
}

void DiffView::forget()
{
    showPlaces({});
    m_files.clear();
}

void DiffView::setCodeFont(const QFont &font)
{
    m_lines = LinePainter(font);
    m_editor->setFont(font);
    updateScrollBars();
    viewport()->update();
}

void DiffView::setRows(DiffRows rows)
{
    closeEditor();
    m_rows = std::move(rows);
    m_currentMark = 0;
    int lastLine = 0;
    for (const DiffRow &row : m_rows.rows())
        lastLine = std::max(lastLine, row.line);
    m_numberDigits = std::max(4, int(QString::number(lastLine).size()));
    updateScrollBars();
    verticalScrollBar()->setValue(0);
    horizontalScrollBar()->setValue(0);
    viewport()->update();
}

const DiffMark *DiffView::currentMark() const
{
    return m_rows.marks().empty() ? nullptr : &m_rows.marks()[std::size_t(m_currentMark)];
}

int DiffView::visibleRows() const { return std::max(1, viewport()->height() / m_lines.rowHeight()); }

void DiffView::updateScrollBars()
{
    verticalScrollBar()->setRange(0, std::max(0, int(m_rows.rows().size()) - visibleRows()));
    verticalScrollBar()->setPageStep(visibleRows());
    // The bar moves the view from where each place has put it, so it also reaches back to the left.
    const int visible = int(sideOf(0, false).text.width() / m_lines.cellWidth());
    int back = 0;
    int ahead = visible;
    for (const DiffMark &mark : m_rows.marks()) {
        const std::string &text = mark.place->line->text;
        const int width = int(text.size() + 3 * skipForward(text, 0, [](char c) { return c == '\t'; }));
        back = std::max(back, width + 2 - visible);
        ahead = std::max(ahead, width - mark.place->column);
    }
    horizontalScrollBar()->setRange(-back, ahead);
    horizontalScrollBar()->setPageStep(visible);
    horizontalScrollBar()->setSingleStep(4);
}

void DiffView::moveToMark(int mark)
{
    if (m_rows.marks().empty())
        return;
    m_currentMark = std::clamp(mark, 0, int(m_rows.marks().size()) - 1);
    constexpr int margin = 3;
    const int row = m_rows.rowOfMark(m_currentMark);
    if (const int top = verticalScrollBar()->value(); row < top + margin || row >= top + visibleRows() - margin)
        verticalScrollBar()->setValue(row - visibleRows() / 3);
    viewport()->update();
}

QRect DiffView::rowRect(int row) const
{
    return {0, (row - verticalScrollBar()->value()) * m_lines.rowHeight(), viewport()->width() - stripWidth,
            m_lines.rowHeight()};
}

DiffView::Side DiffView::sideOf(int row, bool isRight) const
{
    const QRect all = rowRect(row);
    const int width = (all.width() - toggleWidth) / 2;
    const QRect whole(isRight ? all.width() - width : 0, all.top(), width, all.height());
    const int numberWidth = int((m_numberDigits + 0.5) * m_lines.cellWidth());
    return {whole, whole.adjusted(0, 0, numberWidth - width, 0), whole.adjusted(numberWidth + 8, 0, 0, 0)};
}

QRect DiffView::toggleRect(int row) const
{
    const QRect left = sideOf(row, false).whole;
    return {left.right() + 1, left.top(), toggleWidth, left.height()};
}

int DiffView::rowAt(const QPoint &point) const
{
    const int row = verticalScrollBar()->value() + point.y() / m_lines.rowHeight();
    return row < int(m_rows.rows().size()) ? row : -1;
}

void DiffView::toggle(const DiffMark &mark)
{
    const std::array item{mark.item};
    if (mark.isOptional())
        m_review.toggleMention(mark.item, *mark.place);
    else if (mark.use)
        Q_EMIT refused(tr(
            "A rename cannot be changed in part. Only its mentions in comments, docs and strings can be taken out."));
    else if (m_review.state(mark.item) == Decision::Rejected)
        m_review.reopen(item);
    else
        m_review.reject(item);
}

void DiffView::editLine()
{
    const DiffMark *mark = currentMark();
    if (!mark)
        return;
    if (mark->use || !QByteArrayView(mark->place->line->text).isValidUtf8()) {
        Q_EMIT refused(mark->use ? tr("The lines of a rename cannot be edited one by one.")
                                 : tr("This line holds bytes that are not UTF-8, so it cannot be edited here."));
        return;
    }
    m_showsCurrent = true;
    moveToMark(m_currentMark);
    m_editor->setGeometry(sideOf(m_rows.rowOfMark(m_currentMark), true).text.adjusted(-4, -3, 0, 3));
    const std::string line = m_review.lineAsFixed(mark->item);
    m_editor->setText(toQString(line));
    m_editor->setCursorPosition(int(
        toQString(line.substr(0, skipForward(line, std::min<std::size_t>(mark->place->start, line.size()), isLetter)))
            .size()));
    m_editor->show();
    m_editor->setFocus();
}

void DiffView::closeEditor()
{
    if (m_editor->isHidden())
        return;
    m_editor->hide();
    Q_EMIT editingEnded();
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    closeEditor();
    const QPoint point = event->position().toPoint();
    if (point.x() >= viewport()->width() - stripWidth) {
        verticalScrollBar()->setValue(int(m_rows.rows().size() * std::size_t(point.y())) / viewport()->height()
                                      - visibleRows() / 2);
        return;
    }
    const int number = rowAt(point);
    if (number < 0)
        return;
    if (const DiffRow row = m_rows.rows()[std::size_t(number)]; row.kind == DiffRow::Fold) {
        m_rows.unfold(number);
        updateScrollBars();
    } else if (row.markCount > 0) {
        m_currentMark = row.firstMark;
        m_showsCurrent = true;
        if (toggleRect(number).contains(point)) {
            for (const DiffMark &mark : m_rows.marksOf(row))
                toggle(mark);
        }
    }
    viewport()->update();
}

void DiffView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const int row = rowAt(event->position().toPoint());
    if (row >= 0 && m_rows.rows()[std::size_t(row)].markCount > 0
        && sideOf(row, true).whole.contains(event->position().toPoint()))
        editLine();
    else
        mousePressEvent(event);
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        moveToMark(m_currentMark + (event->key() == Qt::Key_Down ? 1 : -1));
    else if (event->key() == Qt::Key_Space && currentMark())
        toggle(*currentMark());
    else if (event->key() == Qt::Key_Escape)
        Q_EMIT editingEnded();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void DiffView::scrollContentsBy(int, int)
{
    closeEditor();
    viewport()->update();
}

void DiffView::resizeEvent(QResizeEvent *) { updateScrollBars(); }

void DiffView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        m_files.setDark(Colours().isDark);
    QAbstractScrollArea::changeEvent(event);
}

} // namespace stet
