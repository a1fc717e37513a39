#include "widgets/review/filterbar.h"

#include "widgets/review/chiprow.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace stet {

namespace {

QString withCount(const QString &label, int count) { return QString("%1  %L2").arg(label).arg(count); }

/// The text of the chip for a group of switches. It names those that are on or those that are off, whichever are fewer.
/// Empty if all are on.
template<typename Value>
QString chipTextOf(std::span<const bool> switches)
{
    QStringList on;
    QStringList off;
    for (std::size_t i = 0; i < switches.size(); ++i) {
        QStringList &labels = switches[i] ? on : off;
        labels << labelOf(Value(i));
    }
    if (off.isEmpty())
        return {};
    if (on.isEmpty() || off.size() <= on.size())
        return FilterBar::tr("Without: %1").arg(off.join(", "));
    return FilterBar::tr("Only: %1").arg(on.join(", "));
}

/// The index of the filter's state in `stateLabels`, where the first label stands for any state.
int stateChoiceOf(const Filter &filter) { return filter.state ? *filter.state + 1 : 0; }

} // namespace

FilterBar::FilterBar(Subject subject) : m_subject(subject), m_text(new QLineEdit), m_chips(new ChipRow)
{
    m_text->setObjectName("filter");
    m_text->setPlaceholderText(tr("Filter by word or path  ( / )"));
    m_text->setAccessibleName(tr("Filter"));
    m_text->setClearButtonEnabled(true);
    m_text->setMinimumWidth(130);
    m_text->setMaximumWidth(420);
    m_text->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(m_text, &QLineEdit::textChanged, this, [this](const QString &text) {
        if (text != m_filter.text)
            change([&](Filter &filter) { filter.text = text; });
    });
    connect(m_text, &QLineEdit::returnPressed, this, &FilterBar::finished);
    const auto cancelSearch = [this] {
        m_text->clear();
        Q_EMIT finished();
    };
    new QShortcut(Qt::Key_Escape, m_text, cancelSearch, Qt::WidgetShortcut);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 5);
    layout->setSpacing(10);
    layout->addWidget(m_text, 100);
    for (std::size_t i = 0; i < m_tiers.size(); ++i) {
        m_tiers[i] = new QCheckBox;
        m_tiers[i]->setFocusPolicy(Qt::TabFocus);
        connect(m_tiers[i], &QCheckBox::clicked, this,
                [this, i](bool isOn) { change([&](Filter &filter) { filter.tiers[i] = isOn; }); });
        layout->addWidget(m_tiers[i]);
        m_tiers[i]->setVisible(subject == Subject::Findings);
    }
    auto *more = new QPushButton(tr("More Filters"));
    auto *menu = new QMenu(more);
    menu->setObjectName("moreFilters");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    more->setMenu(menu);
    more->setFocusPolicy(Qt::TabFocus);
    layout->addWidget(more);
    layout->addWidget(m_chips);
    layout->addStretch(1);
    setFilter({});
    setCounts({});
}

QStringList FilterBar::warningLabels() { return {tr("Warned or not"), tr("Not warned"), tr("Warned")}; }

QStringList FilterBar::stateLabels()
{
    return {tr("Any decision"), tr("Undecided"), tr("Accepted"), tr("Rejected"), tr("Committed")};
}

void FilterBar::fillMenu(QMenu &menu)
{
    menu.clear();
    const auto add = [&](const QString &text, bool isOn, const std::function<void(Filter &)> &edit) {
        QAction *action = menu.addAction(text, this, [this, edit] { change(edit); });
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };
    // Adds a check box for each value of an enum. The first argument only gives its type, and `switches` points to the
    // filter's array for it.
    const auto addSwitches = [&]<typename Value>(Value, auto switches, std::span<const int> counts) {
        for (std::size_t i = 0; i < counts.size(); ++i)
            add(withCount(labelOf(Value(i)), counts[i]), (m_filter.*switches)[i],
                [switches, i](Filter &filter) { (filter.*switches)[i] = !(filter.*switches)[i]; });
        menu.addSeparator();
    };
    const auto addChoice = [&](const QStringList &labels, int current, void (*choose)(Filter &, int)) {
        QActionGroup *group = nullptr;
        for (int i = 0; i < labels.size(); ++i) {
            QAction *action = add(labels[i], i == current, [choose, i](Filter &filter) { choose(filter, i); });
            if (!group)
                group = new QActionGroup(action);
            action->setActionGroup(group);
        }
        menu.addSeparator();
    };
    if (m_subject == Subject::Findings)
        addSwitches(Mistake(), &Filter::mistakes, m_counts.ofMistake);
    addSwitches(Context(), &Filter::contexts, m_counts.inContext);
    addChoice(warningLabels(), int(m_filter.warnings),
              [](Filter &filter, int i) { filter.warnings = Filter::Warnings(i); });
    addChoice(stateLabels(), stateChoiceOf(m_filter), [](Filter &filter, int i) {
        filter.state = i == 0 ? std::nullopt : std::optional(Decision::State(i - 1));
    });
}

void FilterBar::change(const std::function<void(Filter &)> &edit)
{
    Filter filter = m_filter;
    edit(filter);
    setFilter(filter);
}

void FilterBar::setFilter(const Filter &filter)
{
    m_filter = filter;
    for (std::size_t i = 0; i < m_tiers.size(); ++i)
        m_tiers[i]->setChecked(filter.tiers[i]);
    if (m_text->text() != filter.text)
        m_text->setText(filter.text);
    showChips();
    Q_EMIT changed();
}

void FilterBar::showChips()
{
    std::vector<ChipRow::Chip> chips;
    // A member of the filter gets a chip if it differs from its default, which the chip restores.
    const auto add = [&](const QString &text, auto member) {
        if (m_filter.*member != Filter().*member)
            chips.emplace_back(text,
                               [this, member] { change([&](Filter &filter) { filter.*member = Filter().*member; }); });
    };
    add(chipTextOf<Mistake>(m_filter.mistakes), &Filter::mistakes);
    add(chipTextOf<Context>(m_filter.contexts), &Filter::contexts);
    add(warningLabels()[int(m_filter.warnings)], &Filter::warnings);
    add(stateLabels()[stateChoiceOf(m_filter)], &Filter::state);
    m_chips->setChips(chips);
}

void FilterBar::setCounts(const FilterCounts &counts)
{
    m_counts = counts;
    for (std::size_t i = 0; i < m_tiers.size(); ++i)
        m_tiers[i]->setText(withCount(labelOf(Confidence(i)), counts.inTier[i]));
}

void FilterBar::focusText()
{
    m_text->setFocus(Qt::ShortcutFocusReason);
    m_text->selectAll();
}

} // namespace stet
