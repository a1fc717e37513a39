#pragma once

#include "models/diff/linecolourer.h"
#include "models/diff/wrappedline.h"

#include <QFont>
#include <QRawFont>

#include <QHash>
#include <map>

class QPainter;

namespace stet {

/// Draws text on a grid of fixed-width cells. For speed, it collects the glyphs of a whole view, and `flush` then draws
/// all those of one colour in a single call.
class LinePainter {
public:
    /// The background colour behind some bytes of a line. Later tints cover earlier ones.
    struct Tint {
        Range range;
        QColor colour;
    };

    struct Look {
        QColor text;
        QColor background;
        std::span<const ColourRun> syntax;
        std::span<const Tint> tints;
    };

    explicit LinePainter(const QFont &font);

    const QFont &font() const { return m_font; }
    qreal cellWidth() const { return m_cellWidth; }
    int rowHeight() const { return m_rowHeight; }

    /// Queues a line's cells, adjusting each colour until it is legible on its background. `origin` is the top left of
    /// column zero.
    void add(QPointF origin, std::string_view line, std::span<const Cell> cells, const Look &look);
    void add(QPointF origin, const QString &label, const QColor &colour);
    void flush(QPainter &painter);

private:
    struct GlyphBatch {
        QList<quint32> glyphs;
        QList<QPointF> positions;
    };

    void addCharacter(QPointF top, QChar character, GlyphBatch &batch, QRgb colour);

    QFont m_font;
    /// ASCII is drawn by glyph index, since shaping a word takes longer than drawing it. An index is zero where the
    /// font has no glyph.
    QRawFont m_rawFont;
    QList<quint32> m_asciiGlyphs;
    /// The same is done for the few other signs that any row of a list may have.
    QHash<QChar, quint32> m_signGlyphs;
    qreal m_cellWidth;
    int m_rowHeight;
    int m_baseline;
    std::map<QRgb, GlyphBatch> m_batches;
    /// All other characters are drawn one by one, since they may come from fallback fonts with other widths.
    std::vector<std::tuple<QPointF, QString, QRgb>> m_others;
    /// Caches `legibleOn` by text colour and background.
    std::map<std::pair<QRgb, QRgb>, QRgb> m_legible;
};

} // namespace stet
