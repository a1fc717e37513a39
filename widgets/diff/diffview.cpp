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
    m_loadTimeout.setSingleShot(true);
    m_loadTimeout.setInterval(60);
    connect(&m_loadTimeout, &QTimer::timeout, this, &DiffView::refresh);
    connect(&m_files, &FileCache::textArrived, this, [this](const std::string &path) {
        const bool isInView = showsLines(path, 0, INT_MAX);
        m_layout.reshape(path);
        if (isInView)
            scheduleRefresh();
    });
    connect(&m_files, &FileCache::coloursArrived, this, [this](const std::string &path, int first, int last) {
        if (!m_loadTimeout.isActive() && showsLines(path, first, last))
            viewport()->update();
    });
    connect(&source, &DiffSource::linesChanged, this, &DiffView::onLinesChanged);
    connect(&source, &DiffSource::filesChanged, this, &DiffView::reloadFiles);
    reloadFiles();
}

void DiffView::reloadFiles()
{
    m_files.reset(m_layout.source().reader(), Colours().isDark);
    m_layout.reshape();
    scheduleRefresh();
}

void DiffView::onLinesChanged()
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
    // The top row may be gone from the new content, so the next few rows are tried too.
    constexpr int mostRowsTried = 6;
    int top = 0;
    for (int below = 0; below < mostRowsTried && m_layout.top().row > 0 && top == 0; ++below)
        top = std::max(0, rowAfter(m_layout.top().row + below) - below);
    m_layout.setRows(std::move(rows));
    m_layout.setTop({top});
    m_row = std::max(0, cursor);
    if (cursor < 0) {
        m_markOffset = npos;
        m_followsCursor = false;
    }
    announceNewRows(*this);
    updateGrid();
}

void DiffView::prepare(const std::vector<std::string_view> &paths)
{
    constexpr int fewestScreenLinesOfASection = 4;
    constexpr int firstLines = 1000;
    for (const std::string_view path :
         paths | std::views::take(m_layout.grid().screenLinesInView() / fewestScreenLinesOfASection + 1))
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
    if (shaped.listed)
        return shaped.focus;
    const auto selected = std::ranges::find_if(shaped.line.marks, &DiffMark::isSelected);
    return selected == shaped.line.marks.end() ? -1 : int(selected - shaped.line.marks.begin());
}

bool DiffView::goToMark(int direction, const std::function<bool(const DiffMark &)> &passes)
{
    const DiffRows &rows = m_layout.rows();
    for (int step = 0; rows.count() > 0 && step <= rows.count(); ++step) {
        const int row = (m_row + direction * step + rows.count()) % rows.count();
        // The line comes straight from the source, since shaping the row would read its file.
        const std::optional<DiffLine> line = rows[row].kind == DiffRow::Line
            ? m_layout.source().lineAt(rows.pathOf(row), rows[row].line, nullptr)
            : std::nullopt;
        const int count = line ? int(line->marks.size()) : 0;
        int from = direction > 0 ? 0 : count - 1;
        if (step == 0 && cursorMark() >= 0)
            from = cursorMark() + direction;
        for (int mark = from; mark >= 0 && mark < count; mark += direction) {
            // In a list, the line's other marks have rows of their own.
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
    if (row.listed)
        return row.focus;
    return m_markOffset == npos ? -1 : row.line.markFrom(m_markOffset);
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
        if (position.row == m_row && m_layout.screenLine(position).kind == ScreenLine::Text
            && m_layout.screenLine(position).segments[After] >= 0)
            area |= grid.side(After, y);
        y += grid.screenLineHeight;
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
    for (const DiffSection &section : m_layout.rows().content().sections) {
        if (!section.lines.empty())
            lastLine = std::max(lastLine, section.lines.back() + section.context + m_moreContext);
    }
    DiffGrid grid{viewport()->size(), m_lines.cellWidth(), m_lines.rowHeight()};
    // This is decided before the line numbers are widened, so that the layout does not flip from one file to the next.
    const bool isNarrow = grid.style().columns < fewestColumnsSideBySide;
    grid.isList = m_layout.rows().content().isList;
    if (grid.isList)
        grid.screenLineHeight -= DiffGrid::listTightening;
    grid.isUnified = grid.isList || m_choseUnified.value_or(isNarrow);
    grid.numberDigits = std::max(grid.numberDigits, int(QString::number(lastLine).size()) + 1);
    m_layout.setGrid(grid);
    scheduleRefresh();
}

void DiffView::scheduleRefresh()
{
    m_awaitsRefresh = false;
    if (m_followsCursor && currentRow() >= 0)
        m_layout.bringIntoView({m_row, cursorMark() < 0 ? 0 : m_layout.shaped(m_row).screenLineOf(cursorMark())});
    if (m_layout.isComplete())
        refresh();
    else if (!m_loadTimeout.isActive())
        m_loadTimeout.start();
}

void DiffView::refresh()
{
    m_loadTimeout.stop();
    const QScopedValueRollback setting(m_isSettingBar, true);
    const int page = m_layout.grid().screenLinesInView();
    verticalScrollBar()->setRange(0, std::max(0, m_layout.screenLineCount() - page));
    verticalScrollBar()->setPageStep(std::max(1, page - 2));
    verticalScrollBar()->setValue(m_layout.screenLinesAbove());
    viewport()->update();
    // Request the files of a list's next rows, so that they have their colours when they come into view.
    const DiffRows &rows = m_layout.rows();
    const int below = m_layout.top().row + page;
    if (m_layout.grid().isList) {
        for (int row = below; row < std::min(rows.count(), below + page / 2); ++row)
            m_files.file(rows.pathOf(row), rows[row].line);
    }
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
        reloadFiles();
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
