#pragma once

#include <QPlainTextEdit>

namespace stet {

/// Edits one line, wrapped, on top of the diff. Return or leaving it keeps the text, and Escape drops it.
class LineEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LineEditor(QWidget *parent);

    /// Why the line cannot be typed here; empty if it can.
    static QString refusalOf(std::string_view line);
    /// With the caret at this offset in bytes.
    void open(std::string_view line, std::size_t caret);
    /// Covers the area, and grows past it to hold its text.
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
