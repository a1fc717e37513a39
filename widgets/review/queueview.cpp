#include "widgets/review/queueview.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace stet {

namespace {

/// Elides a row's title to the width. In "typo → correction" the typo is elided, since the diff shows it anyway.
QString fittedTitle(const QString &title, const QFontMetrics &metrics, int width)
{
    // A sentence is recognised by its start, so its end is elided.
    if (title.endsWith(u'.') || title.endsWith(u'。'))
        return metrics.elidedText(title, Qt::ElideRight, width);
    const qsizetype arrow = title.indexOf(u" → ");
    const int room = arrow < 0 ? 0 : width - metrics.horizontalAdvance(title.sliced(arrow));
    return room >= metrics.horizontalAdvance("mm…")
        ? metrics.elidedText(title.first(arrow), Qt::ElideRight, room) + title.sliced(arrow)
        : metrics.elidedText(title, Qt::ElideMiddle, width);
}

/// Shortens a row's detail to the width that the title leaves, but keeps at least its first word.
QString fittedDetail(const QString &detail, const QFontMetrics &metrics, int width)
{
    if (metrics.horizontalAdvance(detail) <= width)
        return detail;
    const QString firstWord = detail.section(' ', 0, 0);
    return detail.contains(u'·') || metrics.horizontalAdvance(firstWord + " …") > width
        ? firstWord
        : metrics.elidedText(detail, Qt::ElideRight, width);
}

QModelIndex topRowOf(QModelIndex index)
{
    while (index.parent().isValid())
        index = index.parent();
    return index;
}

class QueueDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {100, option.fontMetrics.height() + 9};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int gap = 6;
        constexpr int iconSize = 16;
        const Colours colours;
        const auto status = Status(index.data(QueueModel::StatusRole).toInt());
        QRect rect = option.rect.adjusted(2, 0, -gap, 0);
        const QString title = index.data().toString();
        const QString detail
            = fittedDetail(index.data(QueueModel::DetailRole).toString(), option.fontMetrics,
                           rect.width() - iconSize - 2 * gap - option.fontMetrics.horizontalAdvance(title) - 1);
        painter->save();
        iconOf(status).paint(painter, QRect(rect.left(), rect.center().y() - iconSize / 2 + 1, iconSize, iconSize));
        painter->setPen(colours.faint);
        painter->drawText(rect, Qt::AlignRight | Qt::AlignVCenter, detail);
        rect.adjust(iconSize + gap, 0, -option.fontMetrics.horizontalAdvance(detail) - gap, 0);
        QFont font = option.font;
        font.setStrikeOut(status == Status::Rejected);
        painter->setFont(font);
        painter->setPen(isOpen(status) ? option.palette.color(QPalette::Text) : colours.faint);
        painter->drawText(rect, Qt::AlignVCenter, fittedTitle(title, option.fontMetrics, rect.width()));
        painter->restore();
    }
};

} // namespace

QueueView::QueueView(const Review &review, QueueModel &model) : m_review(review), m_model(model)
{
    setObjectName("queue");
    setAccessibleName(tr("Queue of typos"));
    setModel(&model);
    setItemDelegate(new QueueDelegate(this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&model, &QueueModel::modelAboutToBeReset, this, &QueueView::rememberSelection);
    connect(&model, &QueueModel::modelReset, this, &QueueView::restoreSelection);
}

void QueueView::dataChanged(const QModelIndex &first, const QModelIndex &last, const QList<int> &roles)
{
    // Qt would repaint the whole view for a range of rows, even if their parent is collapsed.
    if (!first.parent().isValid() || isExpanded(first.parent()))
        QTreeView::dataChanged(first, last, roles);
}

void QueueView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // The selection is drawn pale, so that the colours of the status icons remain visible on it.
    QStyleOptionViewItem pale = option;
    const QColor colour
        = Colours::tint(palette().color(QPalette::Active, QPalette::Highlight), hasFocus() ? 0.28F : 0.16F);
    pale.palette.setColor(QPalette::Highlight, colour);
    if (selectionModel()->isSelected(index))
        painter->fillRect(option.rect, colour);
    QTreeView::drawRow(painter, pale, index);
}

std::vector<int> QueueView::selectedItems() const
{
    // Each row stands for a range of the same list, so overlapping ranges can be merged by comparing pointers.
    std::vector<std::pair<const int *, const int *>> runs;
    for (const QItemSelectionRange &range : selectionModel()->selection())
        runs.emplace_back(m_model.itemsOf(range.topLeft()).data(),
                          std::to_address(m_model.itemsOf(range.bottomRight()).end()));
    std::ranges::sort(runs);
    std::vector<int> items;
    const int *done = m_model.itemsOf({}).data();
    for (const auto &[begin, end] : runs) {
        items.insert(items.end(), std::clamp(done, begin, end), end);
        done = std::max(done, end);
    }
    return items;
}

QModelIndex QueueView::onlySelectedRow() const
{
    const QItemSelection selection = selectionModel()->selection();
    return selection.size() == 1 && selection[0].height() == 1 ? QModelIndex(selection[0].topLeft()) : QModelIndex();
}

bool QueueView::hasOneItemRow() const { return m_model.kindOf(onlySelectedRow()) == QueueModel::RowKind::Item; }

bool QueueView::hasOneWarningRow() const
{
    const QModelIndex row = onlySelectedRow();
    return m_model.grouping() == QueueModel::Grouping::ByWarning && m_model.kindOf(row) == QueueModel::RowKind::Kind
        && m_review.item(m_model.itemsOf(row).front()).isWarned;
}

void QueueView::step(int rows) { select(moveCursor(rows > 0 ? MoveDown : MoveUp, {})); }

void QueueView::select(const QModelIndex &index)
{
    if (m_openedGroup.isValid() && index.parent() != m_openedGroup && index != m_openedGroup)
        collapse(std::exchange(m_openedGroup, {}));
    if (m_model.kindOf(index) == QueueModel::RowKind::Item && !isExpanded(index.parent()))
        m_openedGroup = index.parent();
    // This also expands the row's ancestors.
    scrollTo(index);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

bool QueueView::selectNextUndecided(ItemList among)
{
    const auto isOpen = [this](int item) { return m_review.state(item) == Decision::Undecided; };
    if (const auto left = std::ranges::find_if(among, isOpen); left != among.end()) {
        select(m_model.indexOf(*left));
        return true;
    }
    const ItemList all = m_model.itemsOf({});
    const QModelIndex current = currentIndex();
    const auto from
        = all.begin() + (current.isValid() ? std::to_address(m_model.itemsOf(current).end()) - all.data() : 0);
    auto next = std::find_if(from, all.end(), isOpen);
    if (next == all.end())
        next = std::ranges::find_if(all, isOpen);
    if (next == all.end())
        return false;
    const QModelIndex index = m_model.indexOf(*next);
    if (hasOneWarningRow() && m_review.item(*next).isWarned) {
        select(topRowOf(index));
        return true;
    }
    // A new word or file is selected as a whole, unless a single warned item is all that it has left.
    const Review::Counts counts = m_review.countsOf(m_model.itemsOf(index.parent()));
    const bool isInSameGroup = index.parent() == current.parent();
    const bool isLoneWarnedItem = counts.undecided == 1 && counts.warned == 1;
    select(isInSameGroup || isLoneWarnedItem ? index : index.parent());
    return true;
}

void QueueView::selectRowAfter(ItemList leaving)
{
    const std::set<int> gone(leaving.begin(), leaving.end());
    const ItemList all = m_model.itemsOf({});
    const auto next
        = std::find_if(all.begin() + (m_model.itemsOf(currentIndex()).data() - all.data()), all.end(),
                       [&](int item) { return !gone.contains(item) && m_review.state(item) == Decision::Undecided; });
    if (next != all.end())
        reveal(*next);
}

void QueueView::reveal(int item)
{
    if (const QModelIndex index = m_model.indexOf(item); index.isValid())
        select(isExpanded(index.parent()) ? index : index.parent());
}

void QueueView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    Q_EMIT selectionWasChanged();
}

void QueueView::rememberSelection()
{
    const int first = currentIndex().isValid() ? m_model.itemsOf(currentIndex()).front() : -1;
    m_selectedRecord = first < 0 ? 0 : m_review.item(first).recordId;
    m_undecidedIn = first >= 0 && m_review.state(first) == Decision::Undecided ? m_review.items().scan.get() : nullptr;
    m_selectedKind = m_model.kindOf(onlySelectedRow());
}

void QueueView::restoreSelection()
{
    const ItemList all = m_model.itemsOf({});
    const auto same
        = std::ranges::find(all, m_selectedRecord, [this](int item) { return m_review.item(item).recordId; });
    const bool isRegrouped = m_grouping != m_model.grouping();
    m_grouping = m_model.grouping();
    const bool isByWarning = m_grouping == QueueModel::Grouping::ByWarning;
    // Grouping by warning starts at the top, with the most common warning.
    const bool startsAtTop = isByWarning && isRegrouped;
    // The early results of a scan may show an item as undecided that the full result knows to be decided. The selection
    // should not stay on that.
    const bool turnedOutDecided = same != all.end() && m_review.state(*same) != Decision::Undecided && m_undecidedIn
        && m_undecidedIn != m_review.items().scan.get();
    if (same != all.end() && !startsAtTop && !turnedOutDecided) {
        const QModelIndex row = m_model.indexOf(*same);
        const bool wasWarning = isByWarning && m_selectedKind == QueueModel::RowKind::Kind;
        if (wasWarning)
            select(topRowOf(row));
        else if (m_selectedKind == QueueModel::RowKind::Item)
            select(row);
        else
            select(row.parent());
    } else if (!all.empty() && (startsAtTop || !selectNextUndecided())) {
        select(m_model.index(0, 0));
    }
    scrollTo(currentIndex(), PositionAtCenter);
    if (all.empty())
        Q_EMIT selectionWasChanged();
}

} // namespace stet
