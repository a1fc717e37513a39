#include "filterbar.h"

#include "theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace stet {

FilterBar::FilterBar() : m_text(new QLineEdit), m_warnings(new QComboBox), m_state(new QComboBox)
{
    m_text->setObjectName("filter");
    m_text->setPlaceholderText(tr("Filter by word or path glob  ( / )"));
    m_text->setAccessibleName(tr("Filter"));
    m_text->setClearButtonEnabled(true);
    m_text->setMinimumWidth(120);
    m_text->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(m_text, &QLineEdit::textChanged, this, &FilterBar::changed);
    connect(m_text, &QLineEdit::returnPressed, this, &FilterBar::finished);
    new QShortcut(Qt::Key_Escape, m_text, [this] { m_text->clear(), Q_EMIT finished(); }, Qt::WidgetShortcut);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 6);
    layout->setSpacing(2);
    layout->addWidget(m_text, 1);
    const auto addToggles = [&]<typename Value>(std::span<QToolButton *> buttons, Value) {
        layout->addSpacing(10);
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            buttons[i] = new QToolButton;
            buttons[i]->setObjectName(nameOf(Value(i)));
            buttons[i]->setAccessibleName(labelOf(Value(i)));
            buttons[i]->setCheckable(true);
            buttons[i]->setAutoRaise(true);
            connect(buttons[i], &QToolButton::clicked, this, &FilterBar::changed);
            layout->addWidget(buttons[i]);
        }
    };
    addToggles(m_tiers, Confidence());
    addToggles(m_contexts, Context());
    layout->addSpacing(10);
    m_warnings->addItems({tr("Warned or not"), tr("Not warned"), tr("Warned")});
    m_warnings->setAccessibleName(tr("Warnings"));
    m_state->addItems({tr("Any decision"), tr("Undecided"), tr("Accepted"), tr("Rejected"), tr("Committed")});
    m_state->setAccessibleName(tr("Decision"));
    for (QComboBox *box : {m_warnings, m_state}) {
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::activated, this, &FilterBar::changed);
        layout->addWidget(box);
    }
    setFilter({});
}

Filter FilterBar::filter() const
{
    Filter filter{.text = m_text->text(), .warnings = Filter::Warnings(m_warnings->currentIndex())};
    std::ranges::transform(m_tiers, filter.tiers.begin(), &QToolButton::isChecked);
    std::ranges::transform(m_contexts, filter.contexts.begin(), &QToolButton::isChecked);
    if (m_state->currentIndex() > 0)
        filter.state = Decision::State(m_state->currentIndex() - 1);
    return filter;
}

void FilterBar::setFilter(const Filter &filter)
{
    for (std::size_t i = 0; i < m_tiers.size(); ++i)
        m_tiers[i]->setChecked(filter.tiers[i]);
    for (std::size_t i = 0; i < m_contexts.size(); ++i)
        m_contexts[i]->setChecked(filter.contexts[i]);
    m_warnings->setCurrentIndex(int(filter.warnings));
    m_state->setCurrentIndex(filter.state ? *filter.state + 1 : 0);
    if (m_text->text() == filter.text)
        Q_EMIT changed();
    else
        m_text->setText(filter.text);
}

void FilterBar::setCounts(const FilterCounts &counts)
{
    const auto show = [](QToolButton *button, int count) {
        QFont font = button->font();
        font.setStrikeOut(!button->isChecked());
        button->setFont(font);
        button->setText(QString("%1 %L2").arg(button->accessibleName()).arg(count));
    };
    for (std::size_t i = 0; i < m_tiers.size(); ++i)
        show(m_tiers[i], counts.inTier[i]);
    for (std::size_t i = 0; i < m_contexts.size(); ++i)
        show(m_contexts[i], counts.inContext[i]);
}

void FilterBar::focusText()
{
    m_text->setFocus(Qt::ShortcutFocusReason);
    m_text->selectAll();
}

} // namespace stet
