#include "decisionbar.h"

#include "filter.h"
#include "theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace stet {

DecisionBar::DecisionBar(const Review &review, const QList<QAction *> &actions)
    : m_review(review)
    , m_original(plainLabel({}, 1.2))
    , m_replacement(new QComboBox)
    , m_reason(plainLabel())
    , m_warning(plainLabel())
{
    m_replacement->setObjectName("replacement");
    m_replacement->setAccessibleName(tr("Replacement"));
    m_replacement->setEditable(true);
    m_replacement->setCompleter(nullptr);
    m_replacement->setInsertPolicy(QComboBox::NoInsert);
    m_replacement->setFont(m_original->font());
    m_replacement->setMinimumContentsLength(13);
    m_replacement->setFocusPolicy(Qt::StrongFocus);
    connect(m_replacement, &QComboBox::activated, this, [this](int index) {
        Q_EMIT typingEnded();
        Q_EMIT suggestionChosen(index);
    });
    connect(m_replacement->lineEdit(), &QLineEdit::returnPressed, this, [this] {
        const QString text = m_replacement->currentText().simplified();
        Q_EMIT typingEnded();
        if (!text.isEmpty())
            Q_EMIT typed(text);
    });
    new QShortcut(
        Qt::Key_Escape, m_replacement, [this] { m_replacement->setEditText(m_chosen), Q_EMIT typingEnded(); },
        Qt::WidgetShortcut);

    auto *row = new QHBoxLayout;
    row->addWidget(m_original);
    row->addWidget(m_replacement);
    row->addStretch();
    for (QAction *action : actions) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 8, 6);
    layout->setSpacing(3);
    layout->addLayout(row);
    // Fixed in height, so that the diff does not jump from one word to the next.
    for (QLabel *label : {m_reason, m_warning}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setFixedHeight(fontMetrics().height() + 2);
        layout->addWidget(label);
    }
    m_original->setMinimumWidth(40);
}

void DecisionBar::present(ItemList items, bool isOneItem)
{
    const int first = items.front();
    const Item &item = m_review.item(first);
    const Finding &finding = *item.finding;
    const bool isOneWord
        = std::ranges::all_of(items, [&](int other) { return m_review.item(other).word == item.word; });
    const bool isName = isOneItem && item.rename;
    m_suggestions.clear();
    m_replacement->clear();
    QString others;
    for (const std::string &suggestion : isOneWord ? finding.suggestions : std::vector<std::string>()) {
        m_suggestions << toQString(suggestion);
        m_replacement->addItem(toQString(suggestion));
        others += QString("    %1 %2").arg(QString::number(m_suggestions.size()), printable(suggestion));
    }
    const bool showsDecision = isName || (!item.rename && !m_review.decision(first).editsLine);
    m_chosen = showsDecision ? toQString(m_review.replacement(first)) : m_suggestions.value(0);
    m_replacement->setEditText(m_chosen);
    m_replacement->setMinimumContentsLength(std::clamp(int(m_chosen.size()), 13, 26));
    m_replacement->setVisible(isOneWord);

    const Review::Counts counts = m_review.countsOf(items);
    m_original->setText(isOneWord ? printable(isName ? item.original() : finding.typo) + "  →"
                                  : tr("%n selected", nullptr, int(items.size())));
    m_reason->setText(isOneWord ? labelOf(item.confidence) + " · " + finding.reason
                              + (m_suggestions.size() > 1 ? others : QString())
                                : tr("%1 undecided, %2 accepted, %3 rejected")
                                      .arg(counts.undecided)
                                      .arg(counts.accepted)
                                      .arg(counts.rejected));

    const Colours colours;
    const QString block = items.size() == 1 ? m_review.blockOf(first) : QString();
    QPalette palette = m_warning->palette();
    palette.setColor(QPalette::WindowText,
                     !block.isEmpty()                         ? colours.bad
                         : counts.warned > 0 || item.isWarned ? colours.caution
                                                              : colours.faint);
    m_warning->setPalette(palette);
    if (items.size() > 1)
        m_warning->setText(counts.warned > 0
                               ? tr("⚠ Accepting leaves %n warned place(s) for you to look at.", nullptr, counts.warned)
                               : QString());
    else if (m_review.state(first) == Decision::Committed)
        m_warning->setText(tr("Committed on %1.").arg(printable(m_review.decision(first).branch)));
    else if (!block.isEmpty())
        m_warning->setText(tr("⊘ Blocked: %1").arg(block));
    else if (item.isWarned)
        m_warning->setText("⚠ " + item.warning());
    else
        m_warning->setText(item.rename
                               ? tr("Self-contained, as far as the text shows. This is not a compiler's analysis.")
                               : QString());
    m_warning->setToolTip(m_warning->text().isEmpty() ? QString() : "<p>" + m_warning->text().toHtmlEscaped() + "</p>");
}

void DecisionBar::startTyping()
{
    if (m_replacement->isVisible()) {
        m_replacement->setFocus(Qt::ShortcutFocusReason);
        m_replacement->lineEdit()->selectAll();
    }
}

} // namespace stet
