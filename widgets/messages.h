#pragma once

#include <QFrame>
#include <QPointer>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace stet {

/// Safe while one of them is handling its click.
void removeButtons(QLayout &layout);

/// Has a screen reader say the text.
void speak(QObject *source, const QString &text);

/// In the font of code, and left by Tab.
QPlainTextEdit *textArea(const char *name, const QString &accessibleName, bool isReadOnly);

/// A line of news above the content, with buttons for what may follow. Hidden until it has some.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Good, Caution, Bad };
    using Choice = std::pair<QString, std::function<void()>>;

    Banner();

    void announce(Tone tone, const QString &text, const std::vector<Choice> &choices = {});
    /// With a button that unfolds the details, if there are any.
    void announceFailure(const QString &text, const QString &details);
    /// With the focus on its button, which Return presses. Escape declines, and either gives the focus back.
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

/// Stands in for the content while there is none, and says why.
class MessagePane : public QWidget {
    Q_OBJECT

public:
    MessagePane();

    void present(const QString &iconName, const QString &title, const QString &text, QAction *action = nullptr);
    void setProgress(const QString &text, int done, int total);
    QString title() const;

private:
    QLabel *m_icon;
    QLabel *m_title;
    QLabel *m_text;
    QProgressBar *m_progress;
    QBoxLayout *m_buttons;
};

} // namespace stet
