#include "widgets/diff/diffpainter.h"

#include "widgets/diff/diffview.h"

namespace stet {

QString bandText(DiffLayout &layout, int number)
{
    const DiffRow &row = layout.rows()[number];
    if (row.kind == DiffRow::Fold)
        return DiffView::tr("⋯ %n line(s) ⋯", nullptr, layout.shaped(number).hiddenLines);
    if (row.kind == DiffRow::More)
        return layout.rows().content().isList
            ? DiffView::tr("The list goes on from the row that you select.")
            : DiffView::tr("%n more line(s) not shown. Select fewer rows to see them.", nullptr, row.count);
    const std::string &path = layout.rows().pathOf(number);
    const std::string moved = layout.source().pathAfter(path);
    return printable(path) + (moved == path ? QString() : "  →  " + printable(moved));
}

DiffPainter::DiffPainter(QWidget &surface, DiffLayout &layout, LinePainter &lines)
    : m_painter(&surface)
    , m_layout(layout)
    , m_grid(layout.grid())
    , m_lines(lines)
    , m_palette(surface.palette())
    , m_font(surface.font())
{
}

void DiffPainter::paint(const Cursor &cursor)
{
    const std::vector<DiffLayout::Position> positions = m_layout.inView();
    if (positions.empty())
        return;
    const int height = int(positions.size()) * m_grid.screenLineHeight;
    m_painter.fillRect(m_grid.gutter(0).adjusted(0, 0, 0, height - m_grid.screenLineHeight), m_palette.alternateBase());
    // The first screen line always names the file, however far it has been scrolled. In a list, it names the cursor's
    // file.
    int header = positions.front().row;
    while (m_layout.rows()[header].kind != DiffRow::FileHeader)
        --header;
    paintHeader(m_grid.isList && cursor.row >= 0 ? cursor.row : header, 0);
    for (int y = 0; const DiffLayout::Position position : std::span(positions).subspan(1)) {
        y += m_grid.screenLineHeight;
        const ShapedRow &row = m_layout.shaped(position.row);
        const ScreenLine &screenLine = m_layout.screenLine(position);
        if (screenLine.kind == ScreenLine::Band) {
            paintBand(position.row, y);
        } else if (screenLine.kind == ScreenLine::Offer) {
            paintOffer(row, screenLine, y);
        } else if (screenLine.kind == ScreenLine::Remark) {
            paintRemark(row, screenLine, y);
        } else if (row.listed) {
            paintListed(position.row, y);
        } else {
            for (const DiffSide side : {Before, After})
                paintText(position.row, screenLine, side, y);
            if (screenLine.index >= 0)
                paintIcon(iconOf(row.line.marks[std::size_t(screenLine.index)].status), m_grid.gutter(y));
        }
    }
    m_lines.flush(m_painter);
    paintCursor(cursor, positions);
    paintOverview();
}

std::vector<ColourRun> DiffPainter::syntaxOf(int number, DiffSide side) const
{
    const ShapedRow &row = m_layout.shaped(number);
    const int line = m_layout.rows()[number].line;
    if (!row.file || line > int(row.file->colours.size()))
        return {};
    const auto moved = [&](std::size_t offset) {
        return std::uint32_t(row.listed ? row.listed->moved(offset) : row.change.moved(offset));
    };
    std::vector<ColourRun> runs = row.file->colours[std::size_t(line - 1)];
    if (side == After) {
        for (ColourRun &run : runs)
            run = {moved(run.begin), moved(run.end), run.colour};
    }
    return runs;
}

void DiffPainter::paintIcon(const QIcon &glyph, const QRect &within)
{
    const int size = std::min(16, within.height());
    glyph.paint(&m_painter, QRect(within.center() - QPoint(size / 2 - 1, size / 2 - 1), QSize(size, size)));
}

void DiffPainter::paintBand(int row, int y)
{
    const DiffRow::Kind kind = m_layout.rows()[row].kind;
    if (kind == DiffRow::FileHeader) {
        paintHeader(row, y);
    } else if (kind != DiffRow::Line) {
        const QColor background = Colours::tint(m_palette.color(QPalette::Active, QPalette::Highlight), 0.08F);
        m_painter.fillRect(m_grid.whole(y), background);
        m_painter.setFont(m_font);
        m_painter.setPen(legibleOn(background, m_colours.faint));
        m_painter.drawText(m_grid.whole(y), Qt::AlignCenter, bandText(m_layout, row));
    }
}

void DiffPainter::paintHeader(int row, int y)
{
    const QRect rect = m_grid.whole(y);
    m_painter.fillRect(rect, m_palette.window());
    m_painter.fillRect(QRect(rect.topLeft(), QSize(rect.width(), 1)), m_palette.mid());
    QRect inner = rect.adjusted(8, 1, -8, 0);
    if (const auto &file = m_layout.shaped(row).file; file && !file->uncommitted.empty()) {
        QRect used;
        m_painter.setFont(m_font);
        m_painter.setPen(m_colours.caution);
        m_painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, DiffView::tr("* not in HEAD"), &used);
        inner.setRight(used.left() - 12);
    }
    QFont bold = m_font;
    bold.setBold(true);
    m_painter.setFont(bold);
    m_painter.setPen(m_palette.color(QPalette::Text));
    const QString text = bandText(m_layout, row);
    // Eliding is slow, so it is skipped if the text would fit even with characters as wide as they are high.
    const bool surelyFits = text.size() * m_painter.fontMetrics().height() < inner.width();
    m_painter.drawText(inner, Qt::AlignVCenter | Qt::TextSingleLine,
                       surelyFits ? text : m_painter.fontMetrics().elidedText(text, Qt::ElideLeft, inner.width()));
}

QColor DiffPainter::paintBackground(const ShapedRow &row, DiffSide side, int y)
{
    if (!row.isChanged && !row.line.isEvidence)
        return m_palette.color(QPalette::Base);
    QColor background;
    if (row.line.numbers[side] == 0)
        background = m_palette.color(QPalette::AlternateBase);
    else if (row.isChanged)
        background = Colours::tint(side == After ? m_colours.good : m_colours.bad, 0.08F);
    else
        background = Colours::tint(m_colours.caution, 0.18F);
    m_painter.fillRect(m_grid.side(side, y), background);
    return background;
}

void DiffPainter::paintText(int number, const ScreenLine &screenLine, DiffSide side, int y)
{
    const ShapedRow &row = m_layout.shaped(number);
    const int segment = screenLine.segments[side];
    if (segment < 0 && m_grid.isUnified)
        return;
    const QColor hue = side == After ? m_colours.good : m_colours.bad;
    const QColor background = paintBackground(row, side, y);
    if (segment < 0)
        return;
    std::vector<LinePainter::Tint> tints;
    const auto tint = [&](Range bytes, float share) {
        const std::optional<QRectF> rect = m_grid.rectOf(row, screenLine, side, bytes, y);
        if (!rect)
            return;
        tints.push_back({bytes, Colours::tint(hue, share)});
        // An empty range means that the other side inserts letters here. It is widened to a thin bar.
        const int widening = bytes.size() == 0 ? 1 : 0;
        m_painter.fillRect(rect->adjusted(-widening, 1, widening, -1), tints.back().colour);
    };
    for (const auto &[mark, piece] : std::views::zip(row.line.marks, row.change.pieces())) {
        if (mark.isApplied) {
            tint(piece.words[side], mark.isSelected ? 0.2F : 0.14F);
            tint(piece.letters[side], mark.isSelected ? 0.4F : 0.26F);
        }
        const std::optional<QRectF> words = m_grid.rectOf(row, screenLine, side, piece.words[side], y);
        if (words && (mark.isApplied || side == After))
            underline(*words, mark);
    }
    paintNumber(row, side, segment == 0, y, background);
    m_lines.add({m_grid.textLeft(side), qreal(y)}, row.text(side), row.wrapped(side).segment(segment),
                {m_palette.color(QPalette::Text), background, syntaxOf(number, side), tints});
}

void DiffPainter::paintNumber(const ShapedRow &row, DiffSide side, bool isFirst, int y, const QColor &background)
{
    const QRect rect = m_grid.side(side, y);
    const QColor colour
        = row.isChanged || row.line.isEvidence ? legibleOn(background, m_colours.faint) : m_colours.faint;
    if (!isFirst) {
        const int right = rect.left() + int(m_grid.numberDigits * m_grid.cellWidth);
        paintIcon(icon("wrap", colour), QRect(right - 14, y, 16, rect.height()));
    }
    const QString number = isFirst ? QString::number(row.line.numbers[side]) : QString();
    const char star = isFirst && row.isUncommitted ? '*' : ' ';
    const bool needsSign = isFirst || m_grid.isUnified;
    char sign = ' ';
    if (needsSign && row.isChanged)
        sign = side == Before ? '-' : '+';
    else if (needsSign && row.line.isEvidence)
        sign = '>';
    m_lines.add(rect.topLeft(), number.rightJustified(m_grid.numberDigits) + star + sign, colour);
}

void DiffPainter::underline(const QRectF &words, const DiffMark &mark)
{
    const qreal y = words.bottom() - 2;
    if (mark.isOffered()) {
        QPolygonF wave;
        for (int step = 0; step * 2 <= words.width(); ++step)
            wave << QPointF(words.left() + step * 2, y + (step % 2 == 0 ? 1.5 : -0.5));
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(m_colours.caution);
        m_painter.drawPolyline(wave);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    } else {
        m_painter.setPen(QPen(m_colours.faint, 1, mark.isApplied ? Qt::SolidLine : Qt::DotLine));
        m_painter.drawLine(QLineF(words.left(), y, words.right() - 1, y));
    }
}

void DiffPainter::paintOffer(const ShapedRow &row, const ScreenLine &screenLine, int y)
{
    const DiffGrid::Offer offer = m_grid.offerOf(row, screenLine, y);
    const QColor background = Colours::tint(m_colours.caution, 0.14F);
    m_painter.fillRect(offer.label.united(offer.reject).adjusted(-3, 1, 0, -1), background);
    m_lines.add(offer.label.topLeft(), offer.text, m_palette.color(QPalette::Text));
    paintIcon(iconOf(Status::Accepted), offer.accept);
    paintIcon(iconOf(Status::Rejected), offer.reject);
}

void DiffPainter::paintRemark(const ShapedRow &row, const ScreenLine &screenLine, int y)
{
    const ShapedRow::Remark &remark = row.remarks[std::size_t(screenLine.index)];
    const QColor colour = remark.isCaution ? m_colours.caution : m_colours.faint;
    const QColor background = Colours::tint(colour, 0.1F);
    const qreal left = m_grid.textLeft(Before);
    m_painter.fillRect(m_grid.whole(y), background);
    if (screenLine.segments[0] == 0)
        paintIcon(icon(remark.mark < 0 ? "info" : "warning", colour),
                  QRect(int(left) - 22, y, 18, m_grid.screenLineHeight));
    m_lines.add({left, qreal(y)}, remark.text, remark.wrapped.segment(screenLine.segments[0]), {colour, background});
}

void DiffPainter::paintCursor(const Cursor &cursor, const std::vector<DiffLayout::Position> &positions)
{
    const QColor colour = m_palette.color(QPalette::Active, QPalette::Highlight);
    QRect whole;
    m_painter.setPen(QPen(colour, 2));
    for (int y = 0; const DiffLayout::Position position : std::span(positions).subspan(1)) {
        y += m_grid.screenLineHeight;
        if (position.row != cursor.row)
            continue;
        whole |= m_grid.whole(y);
        if (m_grid.isList || cursor.mark < 0 || !cursor.hasFocus
            || m_layout.screenLine(position).kind != ScreenLine::Text)
            continue;
        const ShapedRow &row = m_layout.shaped(position.row);
        const Range words = row.change.pieces()[std::size_t(cursor.mark)].words[After];
        if (const auto rect = m_grid.rectOf(row, m_layout.screenLine(position), After, words, y))
            m_painter.drawRect(rect->adjusted(-2, 0, 2, 0));
    }
    if (whole.isEmpty())
        return;
    m_painter.fillRect(QRect(whole.topLeft(), QSize(3, whole.height())), colour);
    m_painter.setPen(colour);
    if (cursor.hasFocus)
        m_painter.drawRect(whole.adjusted(0, 0, -1, -1));
}

void DiffPainter::paintOverview()
{
    constexpr int tickHeight = 5;
    const DiffRows &rows = m_layout.rows();
    // Every row of a list is a change, so ticks would tell nothing there.
    if (m_grid.isList || m_layout.screenLineCount() <= m_grid.screenLinesInView())
        return;
    const qreal scale = m_grid.size.height() / qreal(rows.count());
    for (int row = 0, freeFrom = 0; row < rows.count(); ++row) {
        const int y = int(row * scale);
        if (y < freeFrom || !rows[row].isAnchor)
            continue;
        freeFrom = y + tickHeight;
        const std::optional<DiffLine> line = m_layout.source().lineAt(rows.pathOf(row), rows[row].line, nullptr);
        if (line && !line->marks.empty()) {
            // The tick is wider if the line has something left to decide.
            const Status status = std::ranges::min(line->marks | std::views::transform(&DiffMark::status));
            m_painter.fillRect(m_grid.whole(0).right() + 2, y, isOpen(status) ? 6 : 3, 3, colourOf(status));
        }
    }
}

} // namespace stet
