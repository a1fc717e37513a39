#include "queuemodel.h"

#include "engine/text/paths.h"

namespace stet {

QueueModel::QueueModel(const Review &review, QObject *parent) : QAbstractItemModel(parent), m_review(review)
{
    connect(&review, &Review::aboutToReset, this, &QueueModel::beginResetModel);
    connect(&review, &Review::wasReset, this, &QueueModel::rebuild);
    // A view repaints everything for a range, which spares a signal for each of many rows.
    connect(&review, &Review::decisionsChanged, this, [this] {
        if (rowCount() > 0)
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 0), {StatusRole});
    });
    beginResetModel();
    rebuild();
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
    m_order = applyFilter(m_filter, m_review, m_counts);
    if (m_grouping != Grouping::ByFile) {
        // Sorting packed keys touches no item twice. Within a word, places go before renames.
        std::vector<std::uint64_t> keys;
        keys.reserve(m_order.size());
        for (const int index : m_order) {
            const Item &item = m_review.item(index);
            const std::uint64_t kind = m_grouping == Grouping::ByKind ? std::uint64_t(item.context) : 0;
            keys.push_back(kind << 60 | std::uint64_t(item.word) << 32 | std::uint64_t(item.rename != nullptr) << 31
                           | unsigned(index));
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
            node.kind = outer.kind == RowKind::Root && m_grouping == Grouping::ByKind ? RowKind::Kind : RowKind::Word;
            const auto keyAt = [&](int position) {
                const Item &item = m_review.item(m_order[std::size_t(position)]);
                return node.kind == RowKind::Kind ? int(item.context) : item.word;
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

QString QueueModel::titleOf(const QModelIndex &index) const
{
    const int first = itemsOf(index).front();
    const Item &item = m_review.item(first);
    const Node &node = nodeOf(index);
    const bool showsChoice = !item.rename && !m_review.decision(first).editsLine;
    const std::string correction = showsChoice ? m_review.replacement(first)
        : item.finding->suggestions.empty()    ? ""
                                               : item.finding->suggestions[0];
    const auto change = [](std::string_view from, std::string_view to) {
        return printable(from) + " → " + (to.empty() ? "?" : printable(to));
    };
    if (node.kind == RowKind::Kind)
        return labelOf(item.context);
    if (node.kind == RowKind::Word)
        return change(lowered(item.finding->typo),
                      item.finding->typo == lowered(item.finding->typo) ? correction : lowered(correction));
    if (node.kind != RowKind::Item) {
        const auto outerSize = std::size_t(m_nodes[std::size_t(node.parent)].pathSize);
        return printable(pathOf(index).substr(outerSize + std::size_t(outerSize > 0)))
            + (node.kind == RowKind::Folder ? "/" : "");
    }
    if (item.rename)
        return change(item.original(), m_review.replacement(first));
    const QString line = QString::number(item.finding->place.line->number);
    if (m_grouping == Grouping::ByFile)
        return line + ": " + change(item.original(), correction);
    return printable(fileNameOf(item.finding->place.path())) + ':' + line;
}

QString QueueModel::detailOf(const QModelIndex &index) const
{
    const ItemList items = itemsOf(index);
    const Item &item = m_review.item(items.front());
    if (kindOf(index) != RowKind::Item)
        return QString::number(items.size());
    if (const Decision &decision = m_review.decision(items.front()); decision.state == Decision::Committed)
        return tr("committed on %1").arg(printable(decision.branch));
    if (item.rename)
        return item.rename->movedPaths.empty() ? tr("rename · %n place(s)", nullptr, int(item.placeCount()))
                                               : tr("move");
    return item.context == Context::String ? tr("string") : QString();
}

QueueModel::Status QueueModel::statusOf(const QModelIndex &index) const
{
    const ItemList items = itemsOf(index);
    const Review::Counts counts = m_review.countsOf(items);
    const Item &first = m_review.item(items.front());
    if (counts.undecided == counts.total()) {
        if (items.size() == 1 && first.rename && !first.rename->block.isEmpty()
            && m_review.replacement(items.front()) == first.rename->newName)
            return Status::Blocked;
        return counts.warned == counts.total() ? Status::Warned : Status::Undecided;
    }
    if (counts.undecided > 0)
        return Status::Partly;
    return counts.accepted == counts.total() ? Status::Accepted
        : counts.rejected == counts.total()  ? Status::Rejected
        : counts.committed == counts.total() ? Status::Committed
                                             : Status::Mixed;
}

QVariant QueueModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(index);
    case DetailRole:
        return detailOf(index);
    case StatusRole:
        return int(statusOf(index));
    case Qt::AccessibleTextRole:
        return QStringList{titleOf(index), detailOf(index), labelOf(statusOf(index))}.join(", ");
    case Qt::ToolTipRole: {
        const QString warning
            = kindOf(index) == RowKind::Item ? m_review.item(itemsOf(index).front()).warning() : QString();
        const QString lines = QStringList{titleOf(index), printable(pathOf(index)), labelOf(statusOf(index)), warning}
                                  .filter(QRegularExpression("."))
                                  .join('\n');
        return "<p style='white-space:pre-wrap'>" + lines.toHtmlEscaped() + "</p>";
    }
    default:
        return {};
    }
}

QString labelOf(QueueModel::Status status)
{
    return std::array{QueueModel::tr("Undecided"),      QueueModel::tr("Warned"),   QueueModel::tr("Blocked"),
                      QueueModel::tr("Accepted"),       QueueModel::tr("Rejected"), QueueModel::tr("Committed"),
                      QueueModel::tr("Partly decided"), QueueModel::tr("Decided")}
        .at(std::size_t(status));
}

} // namespace stet
