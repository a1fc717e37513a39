#pragma once

#include <QPlainTextEdit>

namespace stet {

/// An editor for one line, which floats over the diff. Return keeps the text, as does leaving it after a change. Escape
/// discards it.
class LineEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LineEditor(QWidget *parent);

    /// Why the line cannot be typed here; empty if it can.
    static QString refusalOf(std::string_view line);
    /// Shows the editor with the caret at this byte offset.
    void open(std::string_view line, std::size_t caret);
    /// Places the editor over the area, and makes it taller if the wrapped text needs that.
    void cover(const QRect &area);

Q_SIGNALS:
    void edited(const std::string &line);
    void closed();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void finish(bool keepsText);

    QRect m_area;
    bool m_isOpen = false;
};

} // namespace stet
