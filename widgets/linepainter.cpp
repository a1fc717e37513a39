#include "linepainter.h"

#include <QGlyphRun>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace stet {

namespace {

constexpr int tabWidth = 4;

bool isWide(char32_t c)
{
    return (c >= 0x1100 && c <= 0x115f) || (c >= 0x2e80 && c <= 0xa4cf) || (c >= 0xac00 && c <= 0xd7a3)
        || (c >= 0xf900 && c <= 0xfaff) || (c >= 0xfe30 && c <= 0xfe6f) || (c >= 0xff00 && c <= 0xff60) || c >= 0x1f000
        || (c >= 0x2600 && c <= 0x27bf);
}

/// Visits each character as a reader sees it: where it begins, its size in UTF-16 units, and its cells.
void forEachCluster(const QString &text, auto visit)
{
    std::optional<QTextBoundaryFinder> finder;
    for (int i = 0, cell = 0; i < text.size();) {
        int size = 1;
        int cells = text[i] == '\t' ? tabWidth - cell % tabWidth : 1;
        if (text[i].unicode() >= 0x300 || (i + 1 < text.size() && text[i + 1].unicode() >= 0x300)) {
            if (!finder)
                finder.emplace(QTextBoundaryFinder::Grapheme, text);
            finder->setPosition(i);
            size = std::max(1, int(finder->toNextBoundary()) - i);
            cells = std::max(cells, isWide(QStringView(text).sliced(i, size).toUcs4().first()) ? 2 : 1);
        }
        if (!visit(i, size, cell, cells))
            return;
        i += size;
        cell += cells;
    }
}

} // namespace

LinePainter::LinePainter(const QFont &font)
    : m_font(font)
    , m_rawFont(QRawFont::fromFont(font))
    , m_cellWidth(QFontMetricsF(font).horizontalAdvance('m'))
    , m_rowHeight(QFontMetrics(font).height() + 3)
{
    for (char16_t c = 0; c < 0x7f; ++c)
        m_asciiGlyphs << (c > ' ' ? m_rawFont.glyphIndexesForString(QString(QChar(c))).value(0) : 0);
}

int LinePainter::cellsIn(std::string_view text)
{
    int total = 0;
    forEachCluster(toQString(text), [&](int, int, int, int cells) { return total += cells, true; });
    return total;
}

void LinePainter::paint(QPainter &painter, const QRect &rect, int shift, std::string_view line,
                        const std::vector<ColourRun> &colours, const std::vector<Tint> &tints) const
{
    const auto xOf = [&](int cell) { return rect.left() + (cell - shift) * m_cellWidth; };
    const QPen plain = painter.pen();
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    for (const auto &[range, colour] : tints) {
        const qreal left = xOf(cellsIn(line.substr(0, range.begin)));
        // Where letters are only added on the other side, a sliver shows the spot.
        const qreal width = range.size() == 0 ? 2 : xOf(cellsIn(line.substr(0, range.end))) - left;
        painter.fillRect(QRectF(left - (range.size() == 0 ? 1 : 0), rect.top() + 1, width, rect.height() - 2), colour);
    }

    const int lastCell = shift + int(rect.width() / m_cellWidth) + 1;
    const QString text = toQString(line.substr(0, std::size_t(lastCell) * 8));
    const qreal baseline = rect.top() + painter.fontMetrics().ascent() + 1;
    auto run = colours.begin();
    QList<quint32> glyphs;
    QList<QPointF> positions;
    const auto flush = [&] {
        if (glyphs.isEmpty())
            return;
        QGlyphRun pending;
        pending.setRawFont(m_rawFont);
        pending.setGlyphIndexes(std::exchange(glyphs, {}));
        pending.setPositions(std::exchange(positions, {}));
        painter.drawGlyphRun({}, pending);
    };
    forEachCluster(text, [&](int start, int size, int cell, int cells) {
        while (run != colours.end() && run->start + run->length <= start)
            ++run;
        const QChar c = text[start];
        if (cell + cells <= shift || c == '\t' || c == ' ')
            return cell < lastCell;
        const QColor colour = run != colours.end() && run->start <= start ? QColor(run->colour) : plain.color();
        if (colour != painter.pen().color()) {
            flush();
            painter.setPen(colour);
        }
        const QPointF position(xOf(cell), baseline);
        if (const quint32 glyph = size == 1 ? m_asciiGlyphs.value(c.unicode()) : 0) {
            glyphs << glyph;
            positions << position;
        } else {
            // Other fonts step in for other scripts, with other widths, so those are placed one by one.
            const bool isInvisible = c.category() == QChar::Other_Control || c.category() == QChar::Other_Format;
            painter.drawText(position, isInvisible ? QString(u'\ufffd') : text.sliced(start, size));
        }
        return cell < lastCell;
    });
    flush();
    painter.restore();
}

} // namespace stet
