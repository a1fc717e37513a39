#pragma once

#include "filecache.h"

#include <QFont>
#include <QRawFont>

class QPainter;

namespace stet {

/// Draws one line of a file on a grid of cells: a tab reaches the next stop, a wide character takes two.
class LinePainter {
public:
    /// In bytes of the line.
    struct Tint {
        Range range;
        QColor colour;
    };

    explicit LinePainter(const QFont &font);

    const QFont &font() const { return m_font; }
    qreal cellWidth() const { return m_cellWidth; }
    int rowHeight() const { return m_rowHeight; }
    static int cellsIn(std::string_view text);

    /// `shift` is how many cells are scrolled out on the left.
    void paint(QPainter &painter, const QRect &rect, int shift, std::string_view line,
               const std::vector<ColourRun> &colours, const std::vector<Tint> &tints) const;

private:
    QFont m_font;
    /// ASCII is drawn as glyphs, since shaping each word takes longer than drawing it. Zero where the font has none.
    QRawFont m_rawFont;
    QList<quint32> m_asciiGlyphs;
    qreal m_cellWidth;
    int m_rowHeight;
};

} // namespace stet
