#pragma once

#include "engine/commit/plan.h"

#include <QWidget>

class QTreeWidget;

namespace stet {

/// What a rebase makes of the fixes: how many of each branch stay, move, fall away or are held back, and a row for each
/// that does not simply stay.
class FateTable : public QWidget {
    Q_OBJECT

public:
    FateTable();

    void setPlan(const Plan &plan);
    /// Its counts as a sentence.
    static QString totalsOf(const std::vector<CarriedFix> &fixes);

private:
    QTreeWidget *m_totals;
    QTreeWidget *m_fixes;
};

} // namespace stet
