#include "widgets/tables.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace stet {

namespace {

class PaddedRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 7};
    }
};

} // namespace

void setUpCountedRows(QTreeWidget &tree, int countWidth)
{
    tree.setColumnCount(2);
    tree.setHeaderHidden(true);
    tree.setUniformRowHeights(true);
    tree.setTextElideMode(Qt::ElideMiddle);
    tree.header()->setStretchLastSection(false);
    tree.header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree.header()->resizeSection(1, countWidth * tree.fontMetrics().horizontalAdvance('0'));
}

QTreeWidget *plainTable(const char *name, const QString &accessibleName, const QStringList &headers)
{
    auto *table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setHeaderLabels(headers);
    table->setRootIsDecorated(false);
    table->setItemDelegate(new PaddedRowDelegate(table));
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return table;
}

void fitColumns(QTreeWidget &table)
{
    const int digit = table.fontMetrics().horizontalAdvance('0');
    for (int column = 0; column + 1 < table.columnCount(); ++column) {
        table.resizeColumnToContents(column);
        table.setColumnWidth(column, std::min(table.columnWidth(column) + 2 * digit, 46 * digit));
    }
}

void fitToRows(QTreeWidget &table, int mostRows)
{
    const int rows = std::clamp(table.topLevelItemCount(), 1, mostRows);
    const int rowHeight = std::max(table.sizeHintForRow(0), table.fontMetrics().height());
    table.setFixedHeight(table.header()->sizeHint().height() + rows * rowHeight + 2 * table.frameWidth() + 2);
}

} // namespace stet
