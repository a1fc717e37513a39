#include "widgets/diff/diffview.h"

#include "widgets/diff/diffaccess.h"
#include "widgets/diff/diffpainter.h"

#include <QEvent>
#include <QFontDatabase>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <ranges>

namespace stet {

DiffView::DiffView(const DiffSource &source)
    : m_lines(QFontDatabase::systemFont(QFontDatabase::FixedFont))
    , m_layout(source, m_files)
{
    installDiffAccess();
    setObjectName("diff");
    setAccessibleName(tr("Diff"));
    setAccessibleDescription(
        tr("Up and Down move between lines, Left and Right between findings. Space takes one out or puts it back."));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    m_patience.setSingleShot(true);
    m_patience.setInterval(60);
    connect(&m_patience, &QTimer::timeout, this, &DiffView::refresh);
    connect(&m_files, &FileCache::textArrived, this, [this](const std::string &path) {
        const bool isInView = showsLines(path, 0, INT_MAX);
        m_layout.reshape(path);
        if (isInView)
            scheduleRefresh();
    });
    connect(&m_files, &FileCache::coloursArrived, this, [this](const std::string &path, int first, int last) {
        if (!m_patience.isActive() && showsLines(path, first, last))
            viewport()->update();
    });
    connect(&source, &DiffSource::linesChanged, this, &DiffView::takeChangedLines);
    connect(&source, &DiffSource::filesChanged, this, &DiffView::readFilesAnew);
    readFilesAnew();
}

void DiffView::readFilesAnew()
{
    m_files.reset(m_layout.source().reader(), Colours().isDark);
    m_layout.reshape();
    scheduleRefresh();
}

void DiffView::takeChangedLines()
{
    m_layout.reshape();
    viewport()->update();
    if (std::exchange(m_awaitsRefresh, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_awaitsRefresh)
                scheduleRefresh();
        },
        Qt::QueuedConnection);
}

bool DiffView::showsLines(const std::string &path, int firstLine, int lastLine)
{
    const DiffRows &rows = m_layout.rows();
    return std::ranges::any_of(m_layout.inView(), [&](DiffLayout::Position each) {
        return rows[each.row].line >= firstLine && rows[each.row].line <= lastLine && rows.pathOf(each.row) == path;
    });
}

void DiffView::setContent(DiffContent content, bool keepsPlace)
{
    const DiffRows &old = m_layout.rows();
    if (content == old.content()) {
        m_layout.reshape();
        scheduleRefresh();
        return;
    }
    DiffRows rows(std::move(content), m_moreContext);
    const auto rowAfter = [&](int row) {
        const bool isLine = keepsPlace && row < old.count() && old[row].kind == DiffRow::Line;
        return isLine
            ? rows.find(old.pathOf(row), old[row].line, old.content().isList ? old.sectionOf(row).start : npos)
            : -1;
    };
    const int cursor = rowAfter(m_row);
    // The top row lies under the header, and may have gone, so one of the next few gives the place.
    constexpr int mostRowsTried = 6;
    int top = 0;
    for (int below = 0; below < mostRowsTried && m_layout.top().row > 0 && top == 0; ++below)
        top = std::max(0, rowAfter(m_layout.top().row + below) - below);
    m_layout.setRows(std::move(rows));
    m_layout.setTop({top});
    m_row = std::max(0, cursor);
    m_markOffset = cursor < 0 ? npos : m_markOffset;
    m_followsCursor = cursor >= 0 && m_followsCursor;
    announceNewRows(*this);
    updateGrid();
}

void DiffView::prepare(const std::vector<std::string_view> &paths)
{
    constexpr int fewestStripsOfASection = 4;
    constexpr int firstLines = 1000;
    for (const std::string_view path :
         paths | std::views::take(m_layout.grid().stripsInView() / fewestStripsOfASection + 1))
        m_files.file(std::string(path), firstLines);
}

void DiffView::showLine(std::string_view path, int line, std::size_t start)
{
    if (const int row = m_layout.rows().find(path, line, start); row >= 0)
        setCursorTo(row, start == npos ? firstMarkOf(row) : m_layout.shaped(row).line.markFrom(start));
}

int DiffView::firstMarkOf(int row)
{
    const ShapedRow &shaped = m_layout.shaped(row);
    const auto selected = std::ranges::find_if(shaped.line.marks, &DiffMark::isSelected);
    return shaped.listed                      ? shaped.focus
        : selected == shaped.line.marks.end() ? -1
                                              : int(selected - shaped.line.marks.begin());
}

bool DiffView::goToMark(int direction, const std::function<bool(const DiffMark &)> &passes)
{
    const DiffRows &rows = m_layout.rows();
    for (int step = 0; rows.count() > 0 && step <= rows.count(); ++step) {
        const int row = (m_row + direction * step + rows.count()) % rows.count();
        // Asked of the source, so that no file is read on the way.
        const std::optional<DiffLine> line = rows[row].kind == DiffRow::Line
            ? m_layout.source().lineAt(rows.pathOf(row), rows[row].line, nullptr)
            : std::nullopt;
        const int count = line ? int(line->marks.size()) : 0;
        const int from = step == 0 && cursorMark() >= 0 ? cursorMark() + direction : direction > 0 ? 0 : count - 1;
        for (int mark = from; mark >= 0 && mark < count; mark += direction) {
            const bool hasOwnRow = rows.content().isList && mark != line->markFrom(rows.sectionOf(row).start);
            if (!hasOwnRow && passes(line->marks[std::size_t(mark)])) {
                setCursorTo(row, mark);
                return true;
            }
        }
    }
    return false;
}

void DiffView::setCursorTo(int row, int mark)
{
    m_row = row;
    m_markOffset = mark < 0 ? npos : m_layout.shaped(row).line.marks[std::size_t(mark)].edit.offset;
    m_followsCursor = true;
    scheduleRefresh();
    if (hasFocus()) {
        announceCurrentRow(*this);
        Q_EMIT cursorMoved();
    }
}

int DiffView::cursorMark()
{
    if (currentRow() < 0)
        return -1;
    const ShapedRow &row = m_layout.shaped(m_row);
    return row.listed ? row.focus : m_markOffset == npos ? -1 : row.line.markFrom(m_markOffset);
}

std::optional<DiffMark> DiffView::currentMark()
{
    const int mark = cursorMark();
    return mark < 0 ? std::nullopt : std::optional(m_layout.shaped(m_row).line.marks[std::size_t(mark)]);
}

const ShapedRow &DiffView::revealCursor()
{
    m_followsCursor = true;
    scheduleRefresh();
    return m_layout.shaped(m_row);
}

QRect DiffView::editorArea()
{
    const DiffGrid &grid = m_layout.grid();
    QRect area;
    for (int y = 0; const DiffLayout::Position position : m_layout.inView()) {
        if (position.row == m_row && m_layout.strip(position).kind == Strip::Text
            && m_layout.strip(position).segments[After] >= 0)
            area |= grid.side(After, y);
        y += grid.stripHeight;
    }
    if (area.isEmpty())
        return {};
    area.setLeft(int(grid.textLeft(After)) - 3);
    return area.adjusted(0, -1, DiffGrid::overviewWidth, 1);
}

void DiffView::setCodeFont(const QFont &font)
{
    m_lines = LinePainter(font);
    updateGrid();
}

void DiffView::toggleUnified()
{
    if (m_layout.grid().isList)
        return;
    m_choseUnified = !m_layout.grid().isUnified;
    m_followsCursor = true;
    updateGrid();
}

void DiffView::changeContext(int steps)
{
    constexpr int linesInAStep = 5;
    constexpr int mostLines = 100;
    if (m_layout.grid().isList)
        return;
    m_moreContext = std::clamp(m_moreContext + steps * linesInAStep, 0, mostLines);
    if (currentRow() < 0)
        return;
    const std::string path = m_layout.rows().pathOf(m_row);
    const int line = m_layout.rows()[m_row].line;
    m_layout.setRows(DiffRows(m_layout.rows().content(), m_moreContext));
    m_row = std::max(0, m_layout.rows().find(path, line));
    m_followsCursor = true;
    announceNewRows(*this);
    updateGrid();
}

void DiffView::updateGrid()
{
    constexpr int fewestColumnsSideBySide = 50;
    int lastLine = 0;
    for (const DiffSection &section : m_layout.rows().content().sections)
        lastLine
            = std::max(lastLine, section.lines.empty() ? 0 : section.lines.back() + section.context + m_moreContext);
    DiffGrid grid{viewport()->size(), m_lines.cellWidth(), m_lines.rowHeight()};
    // Decided before the numbers widen, so that the view does not change from one word to the next.
    const bool isNarrow = grid.style().columns < fewestColumnsSideBySide;
    grid.isList = m_layout.rows().content().isList;
    grid.stripHeight -= grid.isList ? DiffGrid::listTightening : 0;
    grid.isUnified = grid.isList || m_choseUnified.value_or(isNarrow);
    grid.numberDigits = std::max(grid.numberDigits, int(QString::number(lastLine).size()) + 1);
    m_layout.setGrid(grid);
    scheduleRefresh();
}

void DiffView::scheduleRefresh()
{
    m_awaitsRefresh = false;
    if (m_followsCursor && currentRow() >= 0)
        m_layout.bringIntoView({m_row, cursorMark() < 0 ? 0 : m_layout.shaped(m_row).stripOf(cursorMark())});
    if (m_layout.isComplete())
        refresh();
    else if (!m_patience.isActive())
        m_patience.start();
}

void DiffView::refresh()
{
    m_patience.stop();
    const QScopedValueRollback setting(m_isSettingBar, true);
    const int page = m_layout.grid().stripsInView();
    verticalScrollBar()->setRange(0, std::max(0, m_layout.stripCount() - page));
    verticalScrollBar()->setPageStep(std::max(1, page - 2));
    verticalScrollBar()->setValue(m_layout.stripsAbove());
    viewport()->update();
    // The next rows of a list have their colours by the time that they come into view.
    const DiffRows &rows = m_layout.rows();
    const int below = m_layout.top().row + page;
    for (int row = below; m_layout.grid().isList && row < std::min(rows.count(), below + page / 2); ++row)
        m_files.file(rows.pathOf(row), rows[row].line);
    Q_EMIT scrolled();
}

void DiffView::scrollContentsBy(int, int)
{
    if (m_isSettingBar)
        return;
    m_followsCursor = false;
    m_layout.scrollTo(verticalScrollBar()->value());
    scheduleRefresh();
}

void DiffView::paintEvent(QPaintEvent *)
{
    DiffPainter(*viewport(), m_layout, m_lines).paint({currentRow(), cursorMark(), hasFocus()});
}

void DiffView::resizeEvent(QResizeEvent *) { updateGrid(); }

void DiffView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        readFilesAnew();
    QAbstractScrollArea::changeEvent(event);
}

void DiffView::focusInEvent(QFocusEvent *)
{
    viewport()->update();
    announceCurrentRow(*this);
    Q_EMIT cursorMoved();
}

void DiffView::focusOutEvent(QFocusEvent *)
{
    viewport()->update();
    Q_EMIT cursorMoved();
}

} // namespace stet
