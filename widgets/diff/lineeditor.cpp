#include "widgets/diff/lineeditor.h"

#include "engine/base/limits.h"
#include "engine/text/ascii.h"
#include "models/diff/wrappedline.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace stet {

LineEditor::LineEditor(QWidget *parent) : QPlainTextEdit(parent)
{
    setObjectName("lineEditor");
    setAccessibleName(tr("The corrected line"));
    setTabChangesFocus(true);
    document()->setDocumentMargin(2);
    hide();
    connect(this, &QPlainTextEdit::textChanged, this, [this] { cover(m_area); });
}

QString LineEditor::refusalOf(std::string_view line)
{
    const bool canBeTyped = line.size() <= maxLineLength && !needsEscapes(line);
    return canBeTyped ? QString()
                      : tr("This line is too long or holds characters that cannot be typed. Use your editor for it.");
}

void LineEditor::open(std::string_view line, std::size_t caret)
{
    m_isOpen = true;
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance('m'));
    show();
    setPlainText(toQString(line));
    QTextCursor cursor = textCursor();
    cursor.setPosition(int(toQString(line.substr(0, caret)).size()));
    setTextCursor(cursor);
    setFocus();
}

void LineEditor::cover(const QRect &area)
{
    if (area.isEmpty())
        return;
    m_area = area;
    resize(area.width(), height());
    const int needed = int(blockBoundingRect(document()->firstBlock()).height()) + 2 * frameWidth() + 3;
    const int tall = std::min(std::max(area.height(), needed), parentWidget()->height());
    setGeometry(area.left(), std::clamp(area.top(), 0, parentWidget()->height() - tall), area.width(), tall);
}

void LineEditor::finish(bool keepsText)
{
    if (!std::exchange(m_isOpen, false))
        return;
    Q_EMIT closed();
    hide();
    // toPlainText would turn a no-break space into a plain one.
    if (keepsText)
        Q_EMIT edited(document()->toRawText().toStdString());
}

void LineEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        finish(event->key() != Qt::Key_Escape);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void LineEditor::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        finish(document()->isModified());
}

void LineEditor::insertFromMimeData(const QMimeData *source)
{
    static const QRegularExpression lineBreak(R"(\s*\R\s*)");
    insertPlainText(source->text().replace(lineBreak, " "));
}

} // namespace stet
