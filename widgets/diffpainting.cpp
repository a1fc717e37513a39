// The part of DiffView that draws.

#include "diffview.h"
#include "theme.h"

#include <QPainter>
#include <QScrollBar>

namespace stet {

namespace {

/// The left side's syntax colours, moved by what the changes add or take away.
std::vector<ColourRun> coloursAfter(std::vector<ColourRun> runs, const ChangedLine &line)
{
    const auto units
        = [](std::string_view text, std::size_t bytes) { return int(toQString(text.substr(0, bytes)).size()); };
    std::vector<std::pair<int, int>> shifts;
    for (const ChangedLine::Piece &piece : runs.empty() ? std::span<const ChangedLine::Piece>() : line.pieces)
        shifts.emplace_back(units(line.before, piece.before.end),
                            units(line.after, piece.after.end) - units(line.before, piece.before.end));
    const auto moved = [&](int unit) {
        const auto next = std::ranges::upper_bound(shifts, unit, {}, &std::pair<int, int>::first);
        return next == shifts.begin() ? unit : unit + next[-1].second;
    };
    for (ColourRun &run : runs)
        run = {moved(run.start), moved(run.start + run.length) - moved(run.start), run.colour};
    return runs;
}

} // namespace

void DiffView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    const int top = verticalScrollBar()->value();
    for (int row = top; row < std::min(int(m_rows.rows().size()), top + visibleRows() + 1); ++row) {
        if (m_rows.rows()[std::size_t(row)].kind == DiffRow::Line)
            paintLine(painter, row);
        else
            paintBand(painter, row);
    }
    paintStrip(painter);
}

QueueModel::Status DiffView::statusOf(const DiffMark &mark) const
{
    using enum QueueModel::Status;
    return std::array{m_review.item(mark.item).isWarned ? Warned : Undecided, Accepted, Rejected, Committed}.at(
        stateOf(m_review, mark));
}

void DiffView::paintBand(QPainter &painter, int number)
{
    const DiffRow &row = m_rows.rows()[std::size_t(number)];
    const Colours colours;
    const QRect rect = rowRect(number);
    const bool isHeader = row.kind == DiffRow::FileHeader || row.kind == DiffRow::Move;
    QString text = printable(row.path);
    QString note;
    if (row.kind == DiffRow::Fold) {
        text = tr("⋯ %n line(s) ⋯", nullptr, row.count);
    } else if (row.kind == DiffRow::More) {
        text = tr("%n more place(s) not shown. Select fewer rows to see them.", nullptr, row.count);
    } else if (row.kind == DiffRow::Move) {
        Rename move{.oldName = m_review.item(row.count).original(),
                    .newName = m_review.replacement(row.count),
                    .movedPaths = {std::string(row.path)}};
        text += "  →  " + printable(pathAfterMoves(row.path, {&move}));
    } else if (!m_showsCurrent) {
        note = m_review.item(m_rows.marks()[std::size_t(row.nearMark)].item).warning();
    }
    painter.fillRect(rect,
                     isHeader ? palette().color(QPalette::Window)
                              : Colours::tint(palette().color(QPalette::Highlight), 0.08F));
    QFont style = font();
    style.setBold(isHeader);
    painter.setFont(style);
    if (isHeader) {
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(rect.topLeft(), rect.topRight());
    }
    painter.setPen(isHeader ? palette().color(QPalette::Text) : colours.faint);
    QRect used;
    const QRect inner = rect.adjusted(8, 1, -8, 0);
    painter.drawText(inner, isHeader ? Qt::AlignVCenter : Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideLeft, inner.width()), &used);
    painter.setFont(font());
    painter.setPen(colours.caution);
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight,
                     fontMetrics().elidedText(note, Qt::ElideRight, inner.width() - used.width() - 24));
}

int DiffView::shiftFor(const DiffRow &row) const
{
    constexpr int near = 4;
    const std::span<const DiffMark> marks = m_rows.marks();
    const DiffMark *current = currentMark();
    const DiffMark &nearest = marks[std::size_t(row.nearMark)];
    const Place &place = *(current->place->line == nearest.place->line ? *current : nearest).place;
    // Lines of one passage move together, or their indentation would lie, unless that hides this word.
    const int most = LinePainter::cellsIn(std::string_view(place.line->text).substr(0, place.start)) - near;
    int shift = shiftToShow(place);
    for (int i = std::max(0, row.nearMark - near); i <= std::min(int(marks.size()) - 1, row.nearMark + near); ++i) {
        const Place &other = *marks[std::size_t(i)].place;
        if (other.line == place.line || std::abs(other.line->number - place.line->number) > near
            || other.path() != place.path())
            continue;
        if (const int theirs = shiftToShow(other); theirs <= most)
            shift = std::max(shift, theirs);
    }
    return std::max(0, shift + horizontalScrollBar()->value());
}

int DiffView::shiftToShow(const Place &place) const
{
    const std::string_view text = place.line->text;
    const int visible = int(sideOf(0, false).text.width() / m_lines.cellWidth());
    const int indent = LinePainter::cellsIn(text.substr(0, skipForward(text, 0, isBlank)));
    // Enough of what follows to read the word in its sentence; and indentation goes first.
    const int wanted = LinePainter::cellsIn(text.substr(0, skipForward(text, place.start, isNameChar))) + visible / 4;
    const int lineEnd = LinePainter::cellsIn(text.substr(0, place.start + std::size_t(visible) * 4)) + 2;
    return std::max({0, std::min(wanted, lineEnd) - visible, std::min(indent - 2, lineEnd - visible)});
}

void DiffView::paintLine(QPainter &painter, int number)
{
    static const std::vector<ColourRun> uncoloured;
    const DiffRow &row = m_rows.rows()[std::size_t(number)];
    const ShownFile &file = m_files.file(row.path);
    if (row.line > file.lines.count() && row.markCount == 0)
        return;
    const Colours colours;
    const std::vector<ColourRun> &runs
        = row.line <= int(file.colours.size()) ? file.colours[std::size_t(row.line - 1)] : uncoloured;
    const std::optional<ChangedLine> change
        = row.markCount > 0 ? std::optional(ChangedLine(m_review, m_rows.marksOf(row))) : std::nullopt;
    const int shift = shiftFor(row);
    painter.setFont(m_lines.font());
    for (const bool isRight : {false, true}) {
        const Side side = sideOf(number, isRight);
        const QColor hue = isRight ? colours.good : colours.bad;
        std::vector<LinePainter::Tint> tints;
        for (const ChangedLine::Piece &piece :
             change ? std::span(change->pieces) : std::span<const ChangedLine::Piece>()) {
            const Range range = isRight ? piece.after : piece.before;
            tints.push_back({range, Colours::tint(piece.changes ? hue : colours.faint, 0.2F)});
            if (piece.changes)
                tints.push_back(
                    {{range.begin + piece.sameStart, range.end - piece.sameEnd}, Colours::tint(hue, 0.45F)});
        }
        if (change && change->before != change->after)
            painter.fillRect(side.whole, Colours::tint(hue, 0.08F));
        painter.setPen(colours.faint);
        painter.drawText(side.number, Qt::AlignRight | Qt::AlignVCenter, QString::number(row.line));
        painter.setPen(palette().color(QPalette::Text));
        if (change && isRight)
            m_lines.paint(painter, side.text, shift, change->after, coloursAfter(runs, *change), tints);
        else
            m_lines.paint(painter, side.text, shift, change ? change->before : file.lines.line(row.line), runs, tints);
    }
    const QRect toggle = toggleRect(number);
    painter.fillRect(toggle, palette().color(QPalette::AlternateBase));
    if (!change)
        return;
    const bool isCurrent = m_rows.rowOfMark(m_currentMark) == number;
    iconOf(statusOf(isCurrent ? *currentMark() : m_rows.marksOf(row).front()))
        .paint(&painter, QRect(toggle.center() - QPoint(7, 7), QSize(16, 16)));
    if (isCurrent && (m_showsCurrent || hasFocus())) {
        painter.setPen(palette().color(QPalette::Active, QPalette::Highlight));
        painter.drawRect(rowRect(number).adjusted(0, 0, -1, -1));
    }
}

void DiffView::paintStrip(QPainter &painter) const
{
    const Colours colours;
    const QRect strip(viewport()->width() - stripWidth, 0, stripWidth, viewport()->height());
    painter.fillRect(strip, palette().color(QPalette::AlternateBase));
    const qreal scale
        = std::min(qreal(m_lines.rowHeight()), strip.height() / qreal(std::max<std::size_t>(1, m_rows.rows().size())));
    int lastY = -1;
    for (int mark = 0; mark < int(m_rows.marks().size()); ++mark) {
        const int y = int((m_rows.rowOfMark(mark) + 0.5) * scale);
        if (std::exchange(lastY, y) == y)
            continue;
        const std::array byState{palette().color(QPalette::Active, QPalette::Highlight), colours.good, colours.bad,
                                 colours.faint};
        painter.fillRect(strip.left() + 2, y - 1, stripWidth - 4, 3,
                         byState.at(stateOf(m_review, m_rows.marks()[std::size_t(mark)])));
    }
}

} // namespace stet
