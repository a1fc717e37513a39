#pragma once

#include "models/commit/batchselection.h"

#include <QTreeWidget>

namespace stet {

/// The tree in which the user ticks the accepted items to commit. It lists each item three times, by folder, by kind
/// and by word, and keeps the check boxes of all three in step.
class SelectionTree : public QTreeWidget {
    Q_OBJECT

public:
    SelectionTree();

    void setAccepted(Batch accepted);
    /// These two take record ids, and emit `chosenChanged` even if there are none.
    void leaveOut(std::span<const std::int64_t> items);
    void include(std::span<const std::int64_t> items);
    Batch chosen() const { return m_selection.chosen(); }
    int chosenCount() const { return m_selection.includedOf(m_groups.front()); }
    int acceptedCount() const { return int(m_groups.front().items.size()); }

Q_SIGNALS:
    void chosenChanged();

private:
    void addRows(QTreeWidgetItem *parent, const std::vector<BatchSelection::Group> &groups);
    void showTicks();

    BatchSelection m_selection;
    std::vector<BatchSelection::Group> m_groups = m_selection.groups();
    std::map<QTreeWidgetItem *, const BatchSelection::Group *> m_groupOfRow;
};

} // namespace stet
