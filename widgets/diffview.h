#pragma once

#include "diffrows.h"
#include "linepainter.h"
#include "queuemodel.h"

#include <QAbstractScrollArea>

class QLineEdit;

namespace stet {

/// The side-by-side diff. Both sides are one surface, so their rows line up and scroll together.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DiffView(Review &review);

    /// The places of these items, stacked.
    void showPlaces(ItemList items);
    /// One file with its unchanged stretches folded, scrolled to the current item.
    void showFile(ItemList items, int currentItem);
    /// After a scan, when files may have changed and the items have.
    void forget();
    void setCodeFont(const QFont &font);

    const DiffRows &rows() const { return m_rows; }
    /// Null if there are no rows.
    const DiffMark *currentMark() const;
    /// In the viewport: the glyph between the sides that takes a place out.
    QRect toggleRect(int row) const;

    /// Opens an editor over the right side of the current mark's line.
    void editLine();

Q_SIGNALS:
    void refused(const QString &message);
    void editingEnded();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    static constexpr int stripWidth = 10;
    static constexpr int toggleWidth = 26;

    /// Where a side's numbers and text stand in a row.
    struct Side {
        QRect whole, number, text;
    };

    QRect rowRect(int row) const;
    Side sideOf(int row, bool isRight) const;
    int rowAt(const QPoint &point) const;
    int visibleRows() const;
    void setRows(DiffRows rows);
    void updateScrollBars();
    void moveToMark(int mark);
    void toggle(const DiffMark &mark);
    void closeEditor();

    // In diffpainting.cpp.
    void paintBand(QPainter &painter, int row);
    void paintLine(QPainter &painter, int row);
    void paintStrip(QPainter &painter) const;
    int shiftFor(const DiffRow &row) const;
    int shiftToShow(const Place &place) const;
    QueueModel::Status statusOf(const DiffMark &mark) const;

    Review &m_review;
    FileCache m_files;
    LinePainter m_lines;
    DiffRows m_rows;
    /// Of the file shown whole, so that moving within it keeps the rows.
    std::vector<int> m_fileItems;
    int m_currentMark = 0;
    bool m_showsCurrent = false;
    int m_numberDigits = 4;
    QLineEdit *m_editor;
};

} // namespace stet
