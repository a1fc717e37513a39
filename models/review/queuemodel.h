#pragma once

#include "models/review/filter.h"

#include <QAbstractItemModel>

namespace stet {

/// The shown items as a tree. Each row stands for a run of one ordered list of them.
class QueueModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum class Grouping : std::uint8_t { ByWord, ByFile, ByKind, ByWarning };
    enum class RowKind : std::uint8_t { Root, Kind, Word, Folder, File, Item };
    enum Role : std::uint16_t { StatusRole = Qt::UserRole, DetailRole };

    explicit QueueModel(const Review &review, QObject *parent = nullptr);

    const Filter &filter() const { return m_filter; }
    void setFilter(const Filter &filter);
    const FilterCounts &counts() const { return m_counts; }
    Grouping grouping() const { return m_grouping; }
    void setGrouping(Grouping grouping);

    /// In the order of the rows. For the invalid index, all that are shown.
    ItemList itemsOf(const QModelIndex &index) const;
    RowKind kindOf(const QModelIndex &index) const { return nodeOf(index).kind; }
    /// The row's file or folder; empty for a word or a kind.
    std::string pathOf(const QModelIndex &index) const;
    /// The item's own row; invalid if it is not shown.
    QModelIndex indexOf(int item) const;
    /// The same for the shown items of one word or file.
    int groupNumberOf(int item) const { return m_nodes[std::size_t(m_nodeOfItem[std::size_t(item)])].parent; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override { return nodeOf(parent).childCount; }
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Node {
        RowKind kind = RowKind::Root;
        int parent = 0;
        /// Children follow each other.
        int firstChild = 0;
        int childCount = 0;
        /// Its run of m_order.
        int begin = 0;
        int end = 0;
        /// Of a folder or file: the length of its path.
        int pathSize = 0;
    };

    const Node &nodeOf(const QModelIndex &index) const { return m_nodes[index.internalId()]; }
    QModelIndex indexOfNode(int node) const;
    /// What the top rows are told apart by, where those are kinds of place or of warning.
    int kindKeyOf(const Item &item) const;
    std::string_view pathAt(int position) const;
    void rebuild();
    void addChildren(int parent);
    Node pathNodeAt(int begin, const Node &parent) const;
    void noteChanges(ItemList changed);
    QString titleOf(const QModelIndex &index) const;
    QString titleOfWord(const QModelIndex &index) const;
    QString titleOfRename(int item) const;
    QString detailOf(const QModelIndex &index) const;
    Status statusOf(const QModelIndex &index) const;

    const Review &m_review;
    Filter m_filter;
    Grouping m_grouping = Grouping::ByWord;
    FilterCounts m_counts;
    std::vector<int> m_order;
    std::vector<Node> m_nodes{1};
    std::vector<int> m_nodeOfItem;
    /// By node, since a word's title takes a look at each of its places. Good for one choice count of the review.
    mutable std::unordered_map<quintptr, QString> m_wordTitles;
    int m_choiceCount = 0;
};

} // namespace stet
