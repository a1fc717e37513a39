#include "widgets/diff/linepainter.h"

#include "widgets/theme.h"

#include <QGlyphRun>
#include <QPainter>

namespace stet {

LinePainter::LinePainter(const QFont &font)
    : m_font(font)
    , m_rawFont(QRawFont::fromFont(font))
    , m_cellWidth(QFontMetricsF(font).horizontalAdvance('m'))
    , m_rowHeight(QFontMetrics(font).height() + 4)
    , m_baseline(QFontMetrics(font).ascent() + 2)
{
    for (char16_t c = 0; c < 0x7f; ++c)
        m_asciiGlyphs << (c > ' ' ? m_rawFont.glyphIndexesForString(QString(QChar(c))).value(0) : 0);
    for (const QChar sign : QStringView(u"→×…"))
        m_signGlyphs[sign] = m_rawFont.glyphIndexesForString(QString(sign)).value(0);
}

void LinePainter::add(QPointF origin, std::string_view line, std::span<const Cell> cells, const Look &look)
{
    const QRgb plain = look.text.rgb();
    const QRgb background = look.background.rgb();
    auto run = look.syntax.begin();
    // These pairs are a text colour and its background. The batch is looked up only when the pair changes.
    std::pair<QRgb, QRgb> last;
    QRgb colour = 0;
    GlyphBatch *batch = nullptr;
    for (const Cell &cell : cells) {
        if (cell.kind == Cell::Blank)
            continue;
        while (run != look.syntax.end() && run->end <= cell.offset)
            ++run;
        std::pair wanted(run != look.syntax.end() && run->begin <= cell.offset ? run->colour : plain, background);
        for (const Tint &tint : look.tints) {
            if (tint.range.begin <= cell.offset && cell.offset < tint.range.end)
                wanted.second = tint.colour.rgb();
        }
        if (cell.kind == Cell::Escape)
            wanted.first = Colours().bad.rgb();
        if (wanted != last || !batch) {
            last = wanted;
            const auto [known, isNew] = m_legible.try_emplace(wanted);
            if (isNew)
                known->second = legibleOn(wanted.second, wanted.first).rgb();
            colour = known->second;
            batch = &m_batches[colour];
        }
        const QPointF top = origin + QPointF(cell.column * m_cellWidth, 0);
        if (cell.kind == Cell::Ascii)
            addCharacter(top, QLatin1Char(line[cell.offset]), *batch, colour);
        else if (const QString text = cell.textIn(line); text.size() == 1)
            addCharacter(top, text[0], *batch, colour);
        else
            m_others.emplace_back(top, text, colour);
    }
}

void LinePainter::add(QPointF origin, const QString &label, const QColor &colour)
{
    GlyphBatch &batch = m_batches[colour.rgb()];
    for (const QChar character : label) {
        addCharacter(origin, character, batch, colour.rgb());
        origin.rx() += m_cellWidth;
    }
}

void LinePainter::addCharacter(QPointF top, QChar character, GlyphBatch &batch, QRgb colour)
{
    const bool isInAsciiTable = character.unicode() < m_asciiGlyphs.size();
    const quint32 glyph = isInAsciiTable ? m_asciiGlyphs[character.unicode()] : m_signGlyphs.value(character);
    if (glyph != 0) {
        batch.glyphs << glyph;
        batch.positions << top + QPointF(0, m_baseline);
    } else if (character != ' ') {
        m_others.emplace_back(top, character, colour);
    }
}

void LinePainter::flush(QPainter &painter)
{
    for (const auto &[colour, batch] : std::exchange(m_batches, {})) {
        QGlyphRun run;
        run.setRawFont(m_rawFont);
        run.setGlyphIndexes(batch.glyphs);
        run.setPositions(batch.positions);
        painter.setPen(QColor(colour));
        painter.drawGlyphRun({}, run);
    }
    painter.setFont(m_font);
    for (const auto &[top, text, colour] : std::exchange(m_others, {})) {
        painter.setPen(QColor(colour));
        painter.drawText(top + QPointF(0, m_baseline), text);
    }
}

} // namespace stet
