#include "widgets/messages.h"

#include "engine/text/lines.h"
#include "widgets/theme.h"

#include <QAccessible>
#include <QAction>
#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace stet {

void removeButtons(QLayout &layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void speak(QObject *source, const QString &text)
{
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
}

QPlainTextEdit *textArea(const char *name, const QString &accessibleName, bool isReadOnly)
{
    auto *area = new QPlainTextEdit;
    area->setObjectName(name);
    area->setAccessibleName(accessibleName);
    area->setReadOnly(isReadOnly);
    area->setTabChangesFocus(true);
    area->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    area->setTabStopDistance(4 * area->fontMetrics().horizontalAdvance('m'));
    return area;
}

Banner::Banner()
    : m_text(plainLabel())
    , m_buttons(new QHBoxLayout)
    , m_details(textArea("details", tr("Output of git"), true))
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto *close = new QToolButton;
    close->setIcon(icon("reject"));
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::NoFocus);
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto *row = new QHBoxLayout;
    row->addWidget(m_text, 1);
    row->addLayout(m_buttons);
    row->addWidget(close);
    m_details->setFixedHeight(7 * m_details->fontMetrics().height());
    m_details->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(36, 5, 6, 5);
    layout->addLayout(row);
    layout->addWidget(m_details);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::announce(Tone tone, const QString &text, const std::vector<Choice> &choices)
{
    m_tone = tone;
    m_details->hide();
    m_text->setText(printableLines(text));
    setAccessibleName(m_text->text());
    removeButtons(*m_buttons);
    for (const auto &[label, act] : choices) {
        auto *button = new QPushButton(label);
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, act] {
            hide();
            act();
        });
        m_buttons->addWidget(button);
    }
    show();
    update();
    speak(this, text);
}

void Banner::announceFailure(const QString &text, const QString &details)
{
    announce(Tone::Bad, text);
    if (details.trimmed().isEmpty())
        return;
    // Git draws its progress over itself with carriage returns, so only the last state of each line counts.
    static const QRegularExpression overwritten(R"([^\n]*\r(?!\n))");
    m_details->setPlainText(printableLines(QString(details).remove(overwritten)).trimmed());
    auto *button = new QPushButton(tr("Detai&ls"));
    button->setAutoDefault(false);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::toggled, m_details, &QWidget::setVisible);
    m_buttons->addWidget(button);
    button->show();
}

void Banner::ask(const QString &question, const Choice &yes)
{
    if (QWidget *focused = window()->focusWidget(); !isAncestorOf(focused))
        m_formerFocus = focused;
    announce(Tone::Caution, question, {yes});
    m_buttons->itemAt(0)->widget()->setFocus();
}

void Banner::keyPressEvent(QKeyEvent *event)
{
    auto *button = qobject_cast<QPushButton *>(focusWidget());
    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else if (event->key() == Qt::Key_Escape)
        hide();
    else
        QFrame::keyPressEvent(event);
}

void Banner::hideEvent(QHideEvent *)
{
    if (QWidget *former = std::exchange(m_formerFocus, nullptr))
        former->setFocus();
}

QString Banner::text() const { return isHidden() ? QString() : m_text->text(); }

void Banner::paintEvent(QPaintEvent *)
{
    const Colours colours;
    const QColor colour = std::array{colours.good, colours.caution, colours.bad}.at(std::size_t(m_tone));
    QPainter painter(this);
    painter.fillRect(rect(), Colours::tint(colour, 0.16F));
    icon(m_tone == Tone::Good ? "accept" : "warning", colour)
        .paint(&painter, QRect(11, m_text->geometry().center().y() - 8, 16, 16));
}

MessagePane::MessagePane()
    : m_icon(new QLabel)
    , m_title(plainLabel({}, 1.5))
    , m_text(plainLabel())
    , m_progress(new QProgressBar)
    , m_buttons(new QHBoxLayout)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setFixedSize(320, 8);
    m_progress->setTextVisible(false);
    m_buttons->setAlignment(Qt::AlignHCenter);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(80, 20, 80, 20);
    layout->setSpacing(12);
    layout->addStretch(2);
    m_title->setObjectName("title");
    for (QLabel *label : {m_icon, m_title, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addWidget(m_progress, 0, Qt::AlignHCenter);
    layout->addLayout(m_buttons);
    layout->addStretch(3);
}

void MessagePane::present(const QString &iconName, const QString &title, const QString &text, QAction *action)
{
    const Colours colours;
    QColor colour = colours.faint;
    if (iconName == "accept")
        colour = colours.good;
    else if (iconName == "warning")
        colour = colours.bad;
    m_icon->setPixmap(icon(iconName, colour).pixmap(QSize(48, 48), devicePixelRatio()));
    m_title->setText(title);
    m_text->setText(printableLines(text));
    m_progress->hide();
    removeButtons(*m_buttons);
    if (action) {
        auto *button = new QPushButton(action->iconText());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        m_buttons->addWidget(button);
    }
}

void MessagePane::setProgress(const QString &text, int done, int total)
{
    m_text->setText(text);
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_progress->show();
}

} // namespace stet
