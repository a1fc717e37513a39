#pragma once

#include "widgets/diff/difflayout.h"
#include "widgets/diff/linepainter.h"
#include "widgets/theme.h"

#include <QPainter>

namespace stet {

/// Paints a `DiffView`, and lives for one paint event. Whatever a colour shows is also shown by a sign, an icon or the
/// style of an underline, for those who cannot tell the colours apart.
class DiffPainter {
public:
    struct Cursor {
        /// The cursor's row and the index of its mark in that row. Either is -1 if there is none.
        int row = -1;
        int mark = -1;
        bool hasFocus = false;
    };

    DiffPainter(QWidget &surface, DiffLayout &layout, LinePainter &lines);

    void paint(const Cursor &cursor);

private:
    void paintBand(int row, int y);
    void paintHeader(int row, int y);
    void paintText(int row, const ScreenLine &screenLine, DiffSide side, int y);
    /// Paints a row of a list. It is defined in listpainter.cpp.
    void paintListed(int row, int y);
    /// Fills the background of one side, and returns its colour.
    QColor paintBackground(const ShapedRow &row, DiffSide side, int y);
    void paintNumber(const ShapedRow &row, DiffSide side, bool isFirst, int y, const QColor &background);
    /// The syntax colours of one side. Only the old text is highlighted, so the right side gets the same runs, shifted
    /// by the changes.
    std::vector<ColourRun> syntaxOf(int row, DiffSide side) const;
    void underline(const QRectF &words, const DiffMark &mark);
    void paintOffer(const ShapedRow &row, const ScreenLine &screenLine, int y);
    void paintRemark(const ShapedRow &row, const ScreenLine &screenLine, int y);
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

/// The text of a row that is not a line: a file's path, or how many lines are hidden.
QString bandText(DiffLayout &layout, int row);

} // namespace stet
