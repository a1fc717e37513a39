#include "widgets/branches/fatetable.h"

#include "engine/text/paths.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QBoxLayout>

namespace stet {

namespace {

/// In the order of the table's columns.
enum Outcome : std::uint8_t { IsKept, IsMoved, FallsAway, IsHeldBack, OutcomeCount };

Outcome outcomeOf(const CarriedFix &fix)
{
    return std::array{IsKept, IsMoved, IsMoved, FallsAway, FallsAway, IsHeldBack}.at(fix.fate);
}

std::array<int, OutcomeCount> countsOf(const std::vector<CarriedFix> &fixes, const std::optional<QString> &branch = {})
{
    std::array<int, OutcomeCount> counts{};
    for (const CarriedFix &fix : fixes)
        counts[outcomeOf(fix)] += int(!branch || fix.branch == branch);
    return counts;
}

} // namespace

FateTable::FateTable()
    : m_totals(plainTable("totals", tr("What becomes of each branch's fixes"),
                          {tr("Branch"), tr("Onto"), tr("Stay"), tr("Move"), tr("Fall away"), tr("Held back")}))
    , m_fixes(plainTable("fates", tr("The fixes that do not simply stay"),
                         {tr("Outcome"), tr("Fix"), tr("Place"), tr("Branch"), tr("Why")}))
{
    m_totals->setSelectionMode(QAbstractItemView::NoSelection);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_totals);
    layout->addWidget(m_fixes);
    hide();
}

void FateTable::setPlan(const Plan &plan)
{
    m_totals->clear();
    for (const RemadeBranch &branch : plan.remade) {
        QStringList cells{printable(branch.before.branch().toStdString()), printable(branch.base.toStdString())};
        for (const int count : countsOf(plan.carried, branch.before.branch()))
            cells << QString("%L1").arg(count);
        new QTreeWidgetItem(m_totals, cells);
    }

    std::vector<const CarriedFix *> others;
    for (const CarriedFix &fix : plan.carried) {
        if (fix.fate != CarriedFix::Stays)
            others.push_back(&fix);
    }
    // What is held back needs the user, and what moves needs a look. What falls away needs nothing.
    std::ranges::stable_sort(others, {},
                             [](const CarriedFix *fix) { return std::array{0, 1, 2, 0}.at(outcomeOf(*fix)); });
    m_fixes->clear();
    for (const CarriedFix *fix : others) {
        const Outcome outcome = outcomeOf(*fix);
        const std::string_view path = fix->place.path();
        auto *row
            = new QTreeWidgetItem(m_fixes,
                                  {std::array{QString(), tr("Moves"), tr("Falls away"), tr("Held back")}.at(outcome),
                                   inBrief(fix->wrong) + " → " + inBrief(fix->right),
                                   printable(fileNameOf(path)) + ':' + QString::number(fix->place.line->number),
                                   printable(fix->branch.toStdString()), fix->explanation()});
        row->setIcon(0,
                     outcome == IsHeldBack ? iconOf(Status::Warned) : icon(outcome == IsMoved ? "update" : "reject"));
        row->setToolTip(2, asToolTip(fix->place.label()));
        row->setToolTip(4, asToolTip(fix->explanation()));
    }
    m_fixes->setColumnHidden(3, plan.remade.size() == 1);
    m_fixes->setVisible(!others.empty());
    fitToRows(*m_totals, 5);
    fitColumns(*m_totals);
    fitColumns(*m_fixes);
    // The diff below keeps half of a small window.
    fitToRows(*m_fixes, window()->height() / 130);
    setVisible(!plan.remade.empty());
}

QString FateTable::totalsOf(const std::vector<CarriedFix> &fixes)
{
    const auto [stay, move, fallAway, heldBack] = countsOf(fixes);
    return tr("Fixes that stay: %L1. Moved: %L2. Fallen away: %L3. Held back: %L4.")
        .arg(stay)
        .arg(move)
        .arg(fallAway)
        .arg(heldBack);
}

} // namespace stet
