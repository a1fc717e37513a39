#include "engine/text/paths.h"
#include "models/diff/worddiff.h"
#include "widgets/diff/diffpainter.h"

// The part of DiffPainter that draws a row of the list.
namespace stet {

namespace {

/// Fits "name:line" into the columns. A long name is elided in the middle, so that its extension and the number stay.
QString fittedPlace(const std::string &path, int line, bool isUncommitted, int columns)
{
    const QString number = ':' + QString::number(line) + (isUncommitted ? "*" : "");
    const QString name = printable(fileNameOf(path));
    const qsizetype room = std::max<qsizetype>(3, columns - number.size());
    return (name.size() <= room ? name : name.first(room / 2) + "…" + name.last(room - room / 2 - 1)) + number;
}

} // namespace

void DiffPainter::paintListed(int number, int y)
{
    const ShapedRow &row = m_layout.shaped(number);
    const ListLine &listed = *row.listed;
    const DiffMark none;
    const DiffMark &mark = row.focus < 0 ? none : row.line.marks[std::size_t(row.focus)];
    QColor background = m_palette.color(QPalette::Base);
    if (mark.isSelected || row.line.isEvidence) {
        background = Colours::tint(
            row.line.isEvidence ? m_colours.caution : m_palette.color(QPalette::Active, QPalette::Highlight), 0.12F);
        m_painter.fillRect(m_grid.whole(y), background);
    }
    if (row.focus >= 0)
        paintIcon(iconOf(mark.status), m_grid.gutter(y));

    const qreal left = m_grid.textLeft(After);
    const auto rectOf = [&](Range bytes) {
        const auto [first, end] = listed.columnsOf(bytes);
        return QRectF(left + first * m_grid.cellWidth, y, (end - first) * m_grid.cellWidth, m_grid.screenLineHeight);
    };
    std::vector<LinePainter::Tint> tints;
    const auto tint = [&](Range bytes, const QColor &hue, float share) {
        tints.push_back({bytes, Colours::tint(hue, share)});
        m_painter.fillRect(rectOf(bytes).adjusted(0, 1, 0, -1), tints.back().colour);
    };
    const bool changes = mark.isApplied || isOpen(mark.status);
    for (const auto &[before, after] : listed.changes()) {
        if (!changes) {
            underline(rectOf(before), mark);
            continue;
        }
        const auto [head, tail]
            = sharedEnds(slice(listed.text(), before.begin, before.end), slice(listed.text(), after.begin, after.end));
        for (const auto &[words, hue] : {std::pair(before, m_colours.bad), {after, m_colours.good}}) {
            tint(words, hue, 0.16F);
            tint({words.begin + head, words.end - tail}, hue, 0.38F);
        }
    }
    for (const Range offer : listed.offers())
        underline(rectOf(offer), none);

    const qreal top = y - (DiffGrid::listTightening + 1) / 2.0;
    const QColor faint = legibleOn(background, m_colours.faint);
    const std::vector<ColourRun> syntax = syntaxOf(number, After);
    m_lines.add({left, top}, listed.text(), listed.cells(),
                {m_palette.color(QPalette::Text), background, syntax, tints});
    if (listed.isCutAtStart())
        m_lines.add({left - m_grid.cellWidth, top}, "…", faint);
    if (listed.isCutAtEnd())
        m_lines.add({rectOf({0, npos}).right(), top}, "…", faint);

    const qreal placeLeft = left + (m_grid.style().columns + 3) * m_grid.cellWidth;
    const bool isWarned = isOpen(mark.status) && mark.status != Status::Undecided;
    m_lines.add({placeLeft - qreal(row.tag.size() + 1) * m_grid.cellWidth, top}, row.tag,
                isWarned ? legibleOn(background, m_colours.caution) : faint);
    m_lines.add({placeLeft, top},
                fittedPlace(m_layout.rows().pathOf(number), m_layout.rows()[number].line, row.isUncommitted,
                            m_grid.placeColumns()),
                faint);
}

} // namespace stet
