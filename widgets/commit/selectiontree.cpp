#include "widgets/commit/selectiontree.h"
#include "widgets/tables.h"

#include <QHeaderView>

namespace stet {

SelectionTree::SelectionTree()
{
    setObjectName("selection");
    setAccessibleName(tr("Accepted fixes to commit"));
    setUpCountedRows(*this, 12);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *row) {
        m_selection.setIncluded(m_groupOfRow.at(row)->items, row->checkState(0) == Qt::Checked);
        showTicks();
        Q_EMIT chosenChanged();
    });
}

void SelectionTree::setAccepted(Batch accepted)
{
    const QSignalBlocker blocker(this);
    clear();
    m_groupOfRow.clear();
    m_selection.setAccepted(std::move(accepted));
    m_groups = m_selection.groups();
    addRows(invisibleRootItem(), m_groups);
    expandToDepth(0);
    showTicks();
}

void SelectionTree::leaveOut(std::span<const std::int64_t> items)
{
    m_selection.setIncluded(items, false);
    showTicks();
    Q_EMIT chosenChanged();
}

void SelectionTree::include(std::span<const std::int64_t> items)
{
    m_selection.setIncluded(items, true);
    showTicks();
    Q_EMIT chosenChanged();
}

void SelectionTree::addRows(QTreeWidgetItem *parent, const std::vector<BatchSelection::Group> &groups)
{
    for (const BatchSelection::Group &group : groups) {
        auto *row = new QTreeWidgetItem(parent, {group.label});
        m_groupOfRow[row] = &group;
        addRows(row, group.children);
    }
}

void SelectionTree::showTicks()
{
    const QSignalBlocker blocker(this);
    for (const auto &[row, group] : m_groupOfRow) {
        const int included = m_selection.includedOf(*group);
        const auto all = int(group->items.size());
        Qt::CheckState state = Qt::PartiallyChecked;
        if (included == 0)
            state = Qt::Unchecked;
        else if (included == all)
            state = Qt::Checked;
        row->setCheckState(0, state);
        row->setText(1, state == Qt::PartiallyChecked ? tr("%1 of %2").arg(included).arg(all) : QString::number(all));
    }
}

} // namespace stet
