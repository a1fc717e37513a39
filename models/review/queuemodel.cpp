#include "models/review/queuemodel.h"

namespace stet {

QueueModel::QueueModel(const Review &review, QObject *parent) : QAbstractItemModel(parent), m_review(review)
{
    connect(&review, &Review::aboutToReset, this, &QueueModel::beginResetModel);
    connect(&review, &Review::wasReset, this, &QueueModel::rebuild);
    connect(&review, &Review::decisionsChanged, this, &QueueModel::noteChanges);
    connect(&review, &Review::wasChecked, this, [this](int item) { noteChanges(std::array{item}); });
    beginResetModel();
    rebuild();
}

void QueueModel::noteChanges(ItemList changed)
{
    constexpr std::size_t mostGroups = 8;
    if (std::exchange(m_choiceCount, m_review.choiceCount()) != m_review.choiceCount())
        m_wordTitles.clear();
    std::set<int> groups;
    for (const int item : changed) {
        for (int node = item < 0 ? 0 : m_nodeOfItem[std::size_t(item)]; node != 0 && groups.size() <= mostGroups;)
            groups.insert(node = m_nodes[std::size_t(node)].parent);
    }
    groups.erase(0);
    if (groups.size() >= mostGroups) {
        // A view repaints everything for a range, which spares a signal for each of many rows.
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 0), {StatusRole});
        return;
    }
    for (const int node : groups) {
        const QModelIndex group = indexOfNode(node);
        Q_EMIT dataChanged(group, group);
        Q_EMIT dataChanged(index(0, 0, group), index(rowCount(group) - 1, 0, group));
    }
}

void QueueModel::setFilter(const Filter &filter)
{
    beginResetModel();
    m_filter = filter;
    rebuild();
}

void QueueModel::setGrouping(Grouping grouping)
{
    beginResetModel();
    m_grouping = grouping;
    rebuild();
}

void QueueModel::rebuild()
{
    m_wordTitles.clear();
    m_order = applyFilter(m_filter, m_review, m_counts);
    if (m_grouping != Grouping::ByFile) {
        // Sorting packed keys touches no item twice. Within a word, places go before renames.
        std::vector<std::uint64_t> keys;
        keys.reserve(m_order.size());
        for (const int index : m_order) {
            const Item &item = m_review.item(index);
            keys.push_back(std::uint64_t(kindKeyOf(item)) << 56 | std::uint64_t(item.word) << 32
                           | std::uint64_t(item.isName()) << 31 | unsigned(index));
        }
        std::ranges::sort(keys);
        std::ranges::transform(keys, m_order.begin(), [](std::uint64_t key) { return int(key & 0x7fffffff); });
    }
    m_nodes.assign(1, {.end = int(m_order.size())});
    m_nodeOfItem.assign(m_review.items().all.size(), 0);
    for (int node = 0; node < int(m_nodes.size()); ++node)
        addChildren(node);
    endResetModel();
}

int QueueModel::kindKeyOf(const Item &item) const
{
    return m_grouping == Grouping::ByKind   ? int(item.context)
        : m_grouping == Grouping::ByWarning ? item.warningRank
                                            : 0;
}

std::string_view QueueModel::pathAt(int position) const
{
    return m_review.items().paths[std::size_t(m_review.item(m_order[std::size_t(position)]).path)];
}

QueueModel::Node QueueModel::pathNodeAt(int begin, const Node &parent) const
{
    const std::string_view path = pathAt(begin);
    const std::size_t slash = path.find('/', std::size_t(parent.pathSize) + 1);
    const std::string_view prefix = path.substr(0, slash == npos ? slash : slash + 1);
    Node node{.kind = slash == npos ? RowKind::File : RowKind::Folder, .begin = begin, .end = begin + 1};
    while (node.end < parent.end && (slash == npos ? pathAt(node.end) == prefix : pathAt(node.end).starts_with(prefix)))
        ++node.end;
    // A folder that holds only one other is shown as one row with it.
    const auto shared = std::size_t(std::ranges::mismatch(path, pathAt(node.end - 1)).in1 - path.begin());
    node.pathSize = int(slash == npos ? path.size() : path.substr(0, shared).rfind('/'));
    return node;
}

void QueueModel::addChildren(int parent)
{
    const Node outer = m_nodes[std::size_t(parent)];
    if (outer.kind == RowKind::Item) {
        m_nodeOfItem[std::size_t(m_order[std::size_t(outer.begin)])] = parent;
        return;
    }
    const int firstChild = int(m_nodes.size());
    for (int begin = outer.begin; begin < outer.end; begin = m_nodes.back().end) {
        Node node{.kind = RowKind::Item, .begin = begin, .end = begin + 1};
        if (outer.kind != RowKind::Word && outer.kind != RowKind::File && m_grouping == Grouping::ByFile) {
            node = pathNodeAt(begin, outer);
        } else if (outer.kind == RowKind::Root || outer.kind == RowKind::Kind) {
            node.kind = outer.kind == RowKind::Root && m_grouping != Grouping::ByWord ? RowKind::Kind : RowKind::Word;
            const auto keyAt = [&](int position) {
                const Item &item = m_review.item(m_order[std::size_t(position)]);
                return node.kind == RowKind::Kind ? kindKeyOf(item) : item.word;
            };
            while (node.end < outer.end && keyAt(node.end) == keyAt(begin))
                ++node.end;
        }
        node.parent = parent;
        m_nodes.push_back(node);
    }
    m_nodes[std::size_t(parent)].firstChild = firstChild;
    m_nodes[std::size_t(parent)].childCount = int(m_nodes.size()) - firstChild;
}

ItemList QueueModel::itemsOf(const QModelIndex &index) const
{
    const Node &node = nodeOf(index);
    return ItemList(m_order).subspan(std::size_t(node.begin), std::size_t(node.end - node.begin));
}

std::string QueueModel::pathOf(const QModelIndex &index) const
{
    const Node &node = nodeOf(index);
    if (node.kind < RowKind::Folder)
        return {};
    return std::string(pathAt(node.begin).substr(0, node.kind == RowKind::Item ? npos : std::size_t(node.pathSize)));
}

QModelIndex QueueModel::indexOfNode(int node) const
{
    const int row = node - m_nodes[std::size_t(m_nodes[std::size_t(node)].parent)].firstChild;
    return node == 0 ? QModelIndex() : createIndex(row, 0, quintptr(node));
}

QModelIndex QueueModel::indexOf(int item) const { return indexOfNode(m_nodeOfItem[std::size_t(item)]); }

QModelIndex QueueModel::index(int row, int column, const QModelIndex &parent) const
{
    const Node &node = nodeOf(parent);
    return row >= 0 && row < node.childCount && column == 0
        ? createIndex(row, 0, quintptr(node.firstChild) + quintptr(row))
        : QModelIndex();
}

QModelIndex QueueModel::parent(const QModelIndex &child) const { return indexOfNode(nodeOf(child).parent); }

} // namespace stet
