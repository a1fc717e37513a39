#pragma once

#include "models/commit/batchselection.h"

#include <QTreeWidget>

namespace stet {

/// The accepted items by folder, kind and word, to tick for the commit. Ticking in one part shows in the others.
class SelectionTree : public QTreeWidget {
    Q_OBJECT

public:
    SelectionTree();

    void setAccepted(Batch accepted);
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
