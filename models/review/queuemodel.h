#pragma once

#include "models/review/filter.h"

#include <QAbstractItemModel>

namespace stet {

/// The model of the queue, which is the tree of items beside the diff. The items that pass the filter are sorted into
/// one list, and each row, whether a group or a single item, stands for a contiguous range of that list.
class QueueModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum class Grouping : std::uint8_t { ByWord, ByFile, ByKind, ByWarning };
    /// A `Kind` row groups by context, such as comments or strings, or by the kind of warning.
    enum class RowKind : std::uint8_t { Root, Kind, Word, Folder, File, Item };
    enum Role : std::uint16_t { StatusRole = Qt::UserRole, DetailRole };

    explicit QueueModel(const Review &review, QObject *parent = nullptr);

    const Filter &filter() const { return m_filter; }
    void setFilter(const Filter &filter);
    const FilterCounts &counts() const { return m_counts; }
    Grouping grouping() const { return m_grouping; }
    void setGrouping(Grouping grouping);

    /// The items under a row, in the order of the queue. The invalid index gives all items that pass the filter.
    ItemList itemsOf(const QModelIndex &index) const;
    RowKind kindOf(const QModelIndex &index) const { return nodeOf(index).kind; }
    /// The path of the row's file, folder or item. Empty for a word or a kind.
    std::string pathOf(const QModelIndex &index) const;
    /// The item's own row. Invalid if the item does not pass the filter.
    QModelIndex indexOf(int item) const;
    /// A number that is the same for all items under one word's or file's row.
    int groupNumberOf(int item) const { return m_nodes[std::size_t(m_nodeOfItem[std::size_t(item)])].parent; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override { return nodeOf(parent).childCount; }
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    /// One row. Its index in `m_nodes` is the internal id of its model index, and node zero is the root.
    struct Node {
        RowKind kind = RowKind::Root;
        int parent = 0;
        /// The children of a node are adjacent in `m_nodes`.
        int firstChild = 0;
        int childCount = 0;
        /// The node's range of `m_order`.
        int begin = 0;
        int end = 0;
        /// For a folder or a file, the length of its path.
        int pathSize = 0;
    };

    const Node &nodeOf(const QModelIndex &index) const { return m_nodes[index.internalId()]; }
    QModelIndex indexOfNode(int node) const;
    /// The value that tells the `Kind` rows apart. Zero in the groupings that have no such rows.
    int kindKeyOf(const Item &item) const;
    std::string_view pathAt(int position) const;
    /// Filters and sorts the items, builds the tree, and ends the model reset that the caller has begun.
    void rebuild();
    void addChildren(int parent);
    /// The child of `parent` for the folder or file that holds the item at position `begin` of `m_order`.
    Node pathNodeAt(int begin, const Node &parent) const;
    void emitDataChangedFor(ItemList changed);
    QString titleOf(const QModelIndex &index) const;
    QString titleOfWord(const QModelIndex &index) const;
    QString titleOfRename(int item) const;
    QString detailOf(const QModelIndex &index) const;
    Status statusOf(const QModelIndex &index) const;

    const Review &m_review;
    Filter m_filter;
    Grouping m_grouping = Grouping::ByWord;
    FilterCounts m_counts;
    /// The indexes of the items that pass the filter, in the order of the queue.
    std::vector<int> m_order;
    std::vector<Node> m_nodes{1};
    /// Zero for an item that does not pass the filter.
    std::vector<int> m_nodeOfItem;
    /// Caches the titles of word rows by node, since making one examines all of the word's items. It is valid as long
    /// as the review's `replacementRevision` is the one below.
    mutable std::unordered_map<quintptr, QString> m_wordTitles;
    int m_replacementRevision = 0;
};

} // namespace stet
