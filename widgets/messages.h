#pragma once

#include <QFrame>
#include <QPointer>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QProgressBar;

// The widgets and helpers with which the window tells the user something without a modal dialog.

namespace stet {

/// Removes all widgets from the layout. They are deleted later, so this is safe while one of them handles its click.
void removeButtons(QLayout &layout);

/// Has a screen reader say the text.
void speak(QObject *source, const QString &text);

/// A text area in the fixed-width font, in which Tab moves the focus on.
QPlainTextEdit *textArea(const char *name, const QString &accessibleName, bool isReadOnly);

/// An inline message above the content, optionally with buttons. It is hidden until there is something to announce.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Good, Caution, Bad };
    /// A button's label, and what the button does.
    using Choice = std::pair<QString, std::function<void()>>;

    Banner();

    void announce(Tone tone, const QString &text, const std::vector<Choice> &choices = {});
    /// Announces a failure, with a button that shows the details if there are any.
    void announceFailure(const QString &text, const QString &details);
    /// Asks a question and gives the focus to its button, which Return presses. Escape declines. Either way, the focus
    /// returns to where it was.
    void ask(const QString &question, const Choice &yes);
    QString text() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Good;
    QLabel *m_text;
    QBoxLayout *m_buttons;
    QPointer<QWidget> m_formerFocus;
    QPlainTextEdit *m_details;
};

/// Takes the place of the content while there is none, and says why.
class MessagePane : public QWidget {
    Q_OBJECT

public:
    MessagePane();

    void present(const QString &iconName, const QString &title, const QString &text, QAction *action = nullptr);
    void setProgress(const QString &text, int done, int total);

private:
    QLabel *m_icon;
    QLabel *m_title;
    QLabel *m_text;
    QProgressBar *m_progress;
    QBoxLayout *m_buttons;
};

} // namespace stet
