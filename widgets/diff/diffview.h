#pragma once

#include "widgets/diff/difflayout.h"
#include "widgets/diff/linepainter.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace stet {

/// A diff whose lines wrap, side by side or unified. Both sides are one surface, so they stay level.
/// It shows what its source gives and tells what the user asks for; it decides nothing.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DiffView(const DiffSource &source);

    /// The same content again keeps its folds and its place. With `keepsPlace`, so does other content, as far as it has
    /// the lines at the top and under the cursor.
    void setContent(DiffContent content, bool keepsPlace = false);
    /// Has the first of the files that may be shown next read already.
    void prepare(const std::vector<std::string_view> &paths);
    /// Puts the cursor on a line, and keeps that in view until the user scrolls. It goes to the mark that starts at the
    /// offset, or else to the first selected one.
    void showLine(std::string_view path, int line, std::size_t start = npos);
    /// The next mark that passes, starting over at the top if need be. False if there is none.
    bool goToMark(int direction, const std::function<bool(const DiffMark &)> &passes);

    void setCodeFont(const QFont &font);
    const QFont &codeFont() const { return m_lines.font(); }
    /// Until it is called, the view is unified only if it is narrow.
    void toggleUnified();
    void changeContext(int steps);

    DiffLayout &rowLayout() { return m_layout; }
    /// Below zero if there are no rows.
    int currentRow() const { return m_layout.rows().count() > 0 ? m_row : -1; }
    std::optional<DiffMark> currentMark();
    /// The cursor's row, after scrolling to it.
    const ShapedRow &revealCursor();

    /// What an editor of the cursor's line is to cover. Empty if that is not in view.
    QRect editorArea();

Q_SIGNALS:
    /// Also when the diff gains or loses the focus.
    void cursorMoved();
    void scrolled();
    void toggleAsked(const stet::DiffMark &mark);
    void decisionAsked(const stet::DiffMark &mark, bool accepts);
    void evidenceAsked(const stet::DiffMark &mark);
    /// With the offset on the right side that was pointed at, or npos.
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

    // In diffinput.cpp.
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
        /// Of text, on the right side.
        std::size_t offset = npos;
    };

    Target targetAt(const QPoint &point);
    void activate(int row);
    void stepRow(int direction);

    void readFilesAnew();
    void updateGrid();
    /// Repaints as soon as the files in view are there.
    void scheduleRefresh();
    void refresh();
    void takeChangedLines();
    bool showsLines(const std::string &path, int firstLine, int lastLine);
    /// The mark that the cursor takes on coming to the row; below zero for none.
    int firstMarkOf(int row);
    void setCursorTo(int row, int mark);
    int cursorMark();

    FileCache m_files;
    LinePainter m_lines;
    DiffLayout m_layout;
    std::optional<bool> m_choseUnified;
    int m_moreContext = 0;
    int m_row = 0;
    /// Of the cursor's mark in its line, which outlasts changes to the marks; npos for none.
    std::size_t m_markOffset = npos;
    bool m_followsCursor = false;
    bool m_isSettingBar = false;
    /// Runs while files are awaited, so that half a page does not flash up.
    QTimer m_patience;
    /// One key changes the lines several times, and they are laid out only after the last.
    bool m_awaitsRefresh = false;
};

} // namespace stet
