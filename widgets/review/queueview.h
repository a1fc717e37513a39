#pragma once

#include "models/review/queuemodel.h"

#include <QTreeView>

namespace stet {

/// The tree view of the queue. It moves the selection from one undecided item to the next, and keeps the selection when
/// the model is reset.
class QueueView : public QTreeView {
    Q_OBJECT

public:
    QueueView(const Review &review, QueueModel &model);

    /// The items under the selected rows, in the order of the queue and each only once.
    std::vector<int> selectedItems() const;
    /// Whether the selection is the row of a single item, which the reviewer has then seen by itself.
    bool hasOneItemRow() const;
    /// Whether the selection is the row that groups one kind of warning.
    bool hasOneWarningRow() const;

    void step(int rows);
    void select(const QModelIndex &index);
    /// Selects the first undecided item of `among`, or else the next one after the selection. Returns false if all are
    /// decided.
    bool selectNextUndecided(ItemList among = {});
    /// Moves the selection past items that are about to be hidden, so that the review continues from here.
    void selectRowAfter(ItemList leaving);
    /// Selects the item's row, or the row of its word or file if that is collapsed.
    void reveal(int item);

    /// Letters are the review's shortcuts, so they do not search.
    void keyboardSearch(const QString &) override {}

Q_SIGNALS:
    void selectionWasChanged();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void dataChanged(const QModelIndex &first, const QModelIndex &last, const QList<int> &roles) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    /// Invalid unless exactly one row is selected.
    QModelIndex onlySelectedRow() const;

    void rememberSelection();
    void restoreSelection();

    const Review &m_review;
    QueueModel &m_model;
    /// The group that `select` expanded to show one of its items. It is collapsed again when the selection leaves it.
    QPersistentModelIndex m_openedGroup;
    /// The record id of the first item under the current row, which is remembered across a model reset.
    std::int64_t m_selectedRecord = 0;
    /// The scan in which that item was undecided, or null if it was decided. It is only compared, never dereferenced.
    const ScanResult *m_undecidedIn = nullptr;
    QueueModel::RowKind m_selectedKind = QueueModel::RowKind::Root;
    QueueModel::Grouping m_grouping = QueueModel::Grouping::ByWord;
};

} // namespace stet
