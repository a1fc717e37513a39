#pragma once

#include "engine/commit/plan.h"

#include <QWidget>

class QTreeWidget;

namespace stet {

/// Shows what a rebase would do to the fixes. One table counts, for each branch, how many fixes stay, move, fall away
/// or are held back. Another has a row for each fix that does not simply stay.
class RebaseOutcomeTable : public QWidget {
    Q_OBJECT

public:
    RebaseOutcomeTable();

    void setPlan(const Plan &plan);
    /// The same counts over all the fixes, as a sentence.
    static QString totalsOf(const std::vector<CarriedFix> &fixes);

private:
    QTreeWidget *m_totals;
    QTreeWidget *m_fixes;
};

} // namespace stet
