#pragma once

#include "models/review/queuemodel.h"

#include <QTreeView>

namespace stet {

/// The queue, and the way through it.
class QueueView : public QTreeView {
    Q_OBJECT

public:
    QueueView(const Review &review, QueueModel &model);

    /// In the queue's order, each once.
    std::vector<int> selectedItems() const;
    /// Whether the selection is one place or one rename, which the reviewer has looked at alone.
    bool hasOneItemRow() const;
    /// Whether it is the row of one kind of warning.
    bool hasOneWarningRow() const;

    void step(int rows);
    void select(const QModelIndex &index);
    /// The first undecided item of these, or else the next after the selection. False if none is left.
    bool selectNextUndecided(ItemList among = {});
    /// Moves off items that are about to be hidden, so that the review goes on from here.
    void selectRowAfter(ItemList leaving);
    /// The item's row, or the row of its word or file if that is closed.
    void reveal(int item);

    void keyboardSearch(const QString &) override {}

Q_SIGNALS:
    void selectionWasChanged();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void dataChanged(const QModelIndex &first, const QModelIndex &last, const QList<int> &roles) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    /// Invalid unless just one is selected.
    QModelIndex onlySelectedRow() const;

    void rememberSelection();
    void restoreSelection();

    const Review &m_review;
    QueueModel &m_model;
    /// Opened to show a warned place, and closed again on moving on.
    QPersistentModelIndex m_openedGroup;
    std::int64_t m_selectedRecord = 0;
    /// The scan in which that was undecided, if it was.
    const ScanResult *m_undecidedIn = nullptr;
    QueueModel::RowKind m_selectedKind = QueueModel::RowKind::Root;
    QueueModel::Grouping m_grouping = QueueModel::Grouping::ByWord;
};

} // namespace stet
