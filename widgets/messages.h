#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QProgressBar;

namespace stet {

/// A line of news above the content, with buttons for what may follow. Hidden until it has some.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Good, Caution, Bad };
    using Choice = std::pair<QString, std::function<void()>>;

    Banner();

    void announce(Tone tone, const QString &text, const std::vector<Choice> &choices = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Good;
    QLabel *m_text;
    QBoxLayout *m_buttons;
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
