#pragma once

#include "widgets/diff/difflayout.h"
#include "widgets/diff/linepainter.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace stet {

/// The view for a `DiffSource`: a diff with wrapped lines, side by side or unified, or a list with one row for each
/// place. Both sides are painted on one viewport, so they always line up. The view has a cursor, which is on a row and
/// possibly on one of its marks. It decides nothing itself, but signals what the user asks for.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DiffView(const DiffSource &source);

    /// Setting the same content again keeps the folds and the scroll position. With `keepsPlace`, other content keeps
    /// the scroll position and the cursor too, provided that it has their lines.
    void setContent(DiffContent content, bool keepsPlace = false);
    /// Starts reading the files that are likely to be shown next, as many as could fit on the screen.
    void prepare(const std::vector<std::string_view> &paths);
    /// Puts the cursor on a line, and keeps it in view until the user scrolls. The cursor takes the mark at the offset
    /// `start`, or without one the line's first selected mark.
    void showLine(std::string_view path, int line, std::size_t start = npos);
    /// Moves the cursor to the next mark that passes the test, wrapping around at the ends. `direction` is 1 or -1.
    /// Returns false if no mark passes.
    bool goToMark(int direction, const std::function<bool(const DiffMark &)> &passes);

    void setCodeFont(const QFont &font);
    const QFont &codeFont() const { return m_lines.font(); }
    /// Until this is called, the view is unified only if it is narrow.
    void toggleUnified();
    void changeContext(int steps);

    DiffLayout &rowLayout() { return m_layout; }
    /// The cursor's row, or -1 if there are no rows.
    int currentRow() const { return m_layout.rows().count() > 0 ? m_row : -1; }
    std::optional<DiffMark> currentMark();
    /// Scrolls to the cursor's row, and returns it.
    const ShapedRow &revealCursor();

    /// The rectangle that an editor for the cursor's line should cover. Empty if that line is not in view.
    QRect editorArea();

Q_SIGNALS:
    /// Also emitted when the view gains or loses the focus.
    void cursorMoved();
    void scrolled();
    void toggleAsked(const stet::DiffMark &mark);
    void decisionAsked(const stet::DiffMark &mark, bool accepts);
    void evidenceAsked(const stet::DiffMark &mark);
    /// `caret` is the offset in the right side's text that the user clicked on, or npos.
    void editAsked(std::size_t caret);
    void openAsked(const std::string &path, int line);
    void escaped();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

    // These are defined in diffinput.cpp.
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What is under the mouse.
    struct Target {
        enum Kind : std::uint8_t { None, Overview, FileName, Fold, Glyph, Accept, Reject, Warning, Text };

        Kind kind = None;
        int row = 0;
        int mark = -1;
        /// For `Text`, the byte offset in the right side's text.
        std::size_t offset = npos;
    };

    Target targetAt(const QPoint &point);
    QString toolTipOf(const Target &target) const;
    /// Does what Return does on the row: opens a fold, opens a file, or edits a line.
    void activate(int row);
    void stepRow(int direction);

    void reloadFiles();
    void updateGrid();
    /// Repaints once the files in view have been read, or after a short timeout.
    void scheduleRefresh();
    void refresh();
    void onLinesChanged();
    bool showsLines(const std::string &path, int firstLine, int lastLine);
    /// The index of the mark that the cursor takes when it enters the row, or -1.
    int firstMarkOf(int row);
    void setCursorTo(int row, int mark);
    /// The index of the cursor's mark in its row, or -1.
    int cursorMark();

    FileCache m_files;
    LinePainter m_lines;
    DiffLayout m_layout;
    std::optional<bool> m_choseUnified;
    int m_moreContext = 0;
    int m_row = 0;
    /// The offset of the cursor's mark in its line, or npos. Unlike an index, it stays valid when the marks change.
    std::size_t m_markOffset = npos;
    bool m_followsCursor = false;
    /// Set while the view moves the scroll bar itself, so that it does not take that for the user's scrolling.
    bool m_isSettingBar = false;
    /// Delays the repaint while files are being read, so that a half-empty page does not flash up.
    QTimer m_loadTimeout;
    /// One key press may change the lines several times. This defers the layout until after the last change.
    bool m_awaitsRefresh = false;
};

} // namespace stet
