#include "widgets/branches/rebaseoutcometable.h"

#include "engine/text/paths.h"
#include "models/review/wording.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QBoxLayout>

namespace stet {

namespace {

/// What becomes of a fix, in the order of the columns that count them.
enum Outcome : std::uint8_t { IsKept, IsMoved, FallsAway, IsHeldBack, OutcomeCount };

Outcome outcomeOf(const CarriedFix &fix)
{
    switch (fix.fate) {
    case CarriedFix::Stays:
        return IsKept;
    case CarriedFix::Moves:
    case CarriedFix::TakesNewUse:
        return IsMoved;
    case CarriedFix::FixedUpstream:
    case CarriedFix::Gone:
        return FallsAway;
    case CarriedFix::HeldBack:
        break;
    }
    return IsHeldBack;
}

std::array<int, OutcomeCount> countsOf(const std::vector<CarriedFix> &fixes, const std::optional<QString> &branch = {})
{
    std::array<int, OutcomeCount> counts{};
    for (const CarriedFix &fix : fixes) {
        if (!branch || fix.branch == branch)
            ++counts[outcomeOf(fix)];
    }
    return counts;
}

} // namespace

RebaseOutcomeTable::RebaseOutcomeTable()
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

void RebaseOutcomeTable::setPlan(const Plan &plan)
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
    // Held-back fixes come first, since they need the user. Moved ones need a look, and those that fall away need
    // nothing.
    static constexpr std::array rankByOutcome{0, 1, 2, 0};
    std::ranges::stable_sort(others, {}, [](const CarriedFix *fix) { return rankByOutcome.at(outcomeOf(*fix)); });
    enum Column : std::uint8_t { OutcomeColumn, FixColumn, PlaceColumn, BranchNameColumn, WhyColumn };
    m_fixes->clear();
    for (const CarriedFix *fix : others) {
        const Outcome outcome = outcomeOf(*fix);
        auto *row
            = new QTreeWidgetItem(m_fixes,
                                  {std::array{QString(), tr("Moves"), tr("Falls away"), tr("Held back")}.at(outcome),
                                   inBrief(fix->wrong) + " → " + inBrief(fix->right), fileNameAndLineOf(fix->place),
                                   printable(fix->branch.toStdString()), fix->explanation()});
        row->setIcon(OutcomeColumn,
                     outcome == IsHeldBack ? iconOf(Status::Warned) : icon(outcome == IsMoved ? "update" : "reject"));
        row->setToolTip(PlaceColumn, asToolTip(fix->place.label()));
        row->setToolTip(WhyColumn, asToolTip(fix->explanation()));
    }
    m_fixes->setColumnHidden(BranchNameColumn, plan.remade.size() == 1);
    m_fixes->setVisible(!others.empty());
    fitToRows(*m_totals, 5);
    fitColumns(*m_totals);
    fitColumns(*m_fixes);
    // The number of rows depends on the window's height, so that the diff below keeps half of a small window.
    fitToRows(*m_fixes, window()->height() / 130);
    setVisible(!plan.remade.empty());
}

QString RebaseOutcomeTable::totalsOf(const std::vector<CarriedFix> &fixes)
{
    const auto [stay, move, fallAway, heldBack] = countsOf(fixes);
    return tr("Fixes that stay: %L1. Moved: %L2. Fallen away: %L3. Held back: %L4.")
        .arg(stay)
        .arg(move)
        .arg(fallAway)
        .arg(heldBack);
}

} // namespace stet
