#include "models/review/queuemodel.h"

namespace stet {

QueueModel::QueueModel(const Review &review, QObject *parent) : QAbstractItemModel(parent), m_review(review)
{
    connect(&review, &Review::aboutToReset, this, &QueueModel::beginResetModel);
    connect(&review, &Review::wasReset, this, &QueueModel::rebuild);
    connect(&review, &Review::decisionsChanged, this, &QueueModel::emitDataChangedFor);
    connect(&review, &Review::wasChecked, this, [this](int item) { emitDataChangedFor(std::array{item}); });
    beginResetModel();
    rebuild();
}

void QueueModel::emitDataChangedFor(ItemList changed)
{
    constexpr std::size_t mostGroups = 8;
    if (m_replacementRevision != m_review.replacementRevision()) {
        m_replacementRevision = m_review.replacementRevision();
        m_wordTitles.clear();
    }
    // Collect the ancestors of the changed items, until there are too many to report one by one.
    std::set<int> groups;
    for (const int item : changed) {
        int node = item < 0 ? 0 : m_nodeOfItem[std::size_t(item)];
        while (node != 0 && groups.size() <= mostGroups) {
            node = m_nodes[std::size_t(node)].parent;
            groups.insert(node);
        }
    }
    groups.erase(0);
    if (groups.size() >= mostGroups) {
        // A view repaints all its rows when a range changes, so one signal does instead of one for each group.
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
        // The items are sorted by kind, then by word, then with renames last, and then by index. Packing these into one
        // integer means that the sort does not have to look at any item.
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
    // The tree is built breadth first: each call appends nodes, which the loop reaches later.
    for (int node = 0; node < int(m_nodes.size()); ++node)
        addChildren(node);
    endResetModel();
}

int QueueModel::kindKeyOf(const Item &item) const
{
    if (m_grouping == Grouping::ByKind)
        return int(item.context);
    return m_grouping == Grouping::ByWarning ? item.warningRank : 0;
}

std::string_view QueueModel::pathAt(int position) const
{
    return m_review.items().paths[std::size_t(m_review.item(m_order[std::size_t(position)]).path)];
}

QueueModel::Node QueueModel::pathNodeAt(int begin, const Node &parent) const
{
    const std::string_view path = pathAt(begin);
    const std::size_t slash = path.find('/', std::size_t(parent.pathSize) + 1);
    const bool isFile = slash == npos;
    const std::string_view prefix = isFile ? path : path.substr(0, slash + 1);
    const auto belongsToNode
        = [&](std::string_view other) { return isFile ? other == prefix : other.starts_with(prefix); };
    Node node{.kind = isFile ? RowKind::File : RowKind::Folder, .begin = begin, .end = begin + 1};
    while (node.end < parent.end && belongsToNode(pathAt(node.end)))
        ++node.end;
    // A folder that holds nothing but another folder shares a row with it, as in "src/app/".
    const auto shared = std::size_t(std::ranges::mismatch(path, pathAt(node.end - 1)).in1 - path.begin());
    node.pathSize = int(isFile ? path.size() : path.substr(0, shared).rfind('/'));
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
