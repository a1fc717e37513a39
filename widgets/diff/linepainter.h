#pragma once

#include "models/diff/linecolourer.h"
#include "models/diff/wrappedline.h"

#include <QFont>
#include <QRawFont>

#include <QHash>
#include <map>

class QPainter;

namespace stet {

/// Draws text on a grid of cells. Collects the glyphs of a whole view, and draws each colour in one go.
class LinePainter {
public:
    /// What lies behind some bytes of a line. Later ones cover earlier ones.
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

    /// Each colour is moved as far as its background needs. `origin` is the top of column zero.
    void add(QPointF origin, std::string_view line, std::span<const Cell> cells, const Look &look);
    void add(QPointF origin, const QString &label, const QColor &colour);
    void flush(QPainter &painter);

private:
    struct Batch {
        QList<quint32> glyphs;
        QList<QPointF> positions;
    };

    void addCharacter(QPointF top, QChar character, Batch &batch, QRgb colour);

    QFont m_font;
    /// ASCII is drawn as glyphs, since shaping each word takes longer than drawing it. Zero where the font has none.
    QRawFont m_rawFont;
    QList<quint32> m_asciiGlyphs;
    /// So are the signs that each row of the list may have.
    QHash<QChar, quint32> m_signGlyphs;
    qreal m_cellWidth;
    int m_rowHeight;
    int m_baseline;
    std::map<QRgb, Batch> m_batches;
    /// Other fonts step in for other scripts, with other widths, so those are placed one by one.
    std::vector<std::tuple<QPointF, QString, QRgb>> m_others;
    /// By colour and background.
    std::map<std::pair<QRgb, QRgb>, QRgb> m_legible;
};

} // namespace stet
