#pragma once

#include "widgets/diff/difflayout.h"
#include "widgets/diff/linepainter.h"
#include "widgets/theme.h"

#include <QPainter>

namespace stet {

/// Draws a diff once. What colour says is also said by a sign, a glyph or the shape of an underline.
class DiffPainter {
public:
    struct Cursor {
        /// Below zero for none.
        int row = -1;
        int mark = -1;
        bool hasFocus = false;
    };

    DiffPainter(QWidget &surface, DiffLayout &layout, LinePainter &lines);

    void paint(const Cursor &cursor);

private:
    void paintBand(int row, int y);
    void paintHeader(int row, int y);
    void paintText(int row, const Strip &strip, DiffSide side, int y);
    /// In listpainter.cpp.
    void paintListed(int row, int y);
    void paintNumber(const ShapedRow &row, DiffSide side, bool isFirst, int y, const QColor &background);
    /// Those of the left side, moved by what the changes add or take away.
    std::vector<ColourRun> syntaxOf(int row, DiffSide side) const;
    void underline(const QRectF &words, const DiffMark &mark);
    void paintOffer(const ShapedRow &row, const Strip &strip, int y);
    void paintRemark(const ShapedRow &row, const Strip &strip, int y);
    void paintCursor(const Cursor &cursor, const std::vector<DiffLayout::Position> &positions);
    void paintOverview();
    void paintIcon(const QIcon &glyph, const QRect &within);

    QPainter m_painter;
    DiffLayout &m_layout;
    const DiffGrid &m_grid;
    LinePainter &m_lines;
    QPalette m_palette;
    QFont m_font;
    Colours m_colours;
};

/// What a row that is no line says: a file's name, or how much is hidden.
QString bandText(DiffLayout &layout, int row);

} // namespace stet
