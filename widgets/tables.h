#pragma once

#include <QTreeWidget>

// Helpers for the small tables in the dialogs and on the page of branches.
namespace stet {

/// Sets up two columns without a header: a name that stretches, and a count that is `countWidth` digits wide.
void setUpCountedRows(QTreeWidget &tree, int countWidth);

/// A flat table with a header row. `name` is its object name.
QTreeWidget *plainTable(const char *name, const QString &accessibleName, const QStringList &headers);
/// Makes each column as wide as its text, up to a limit. The last column takes the remaining width.
void fitColumns(QTreeWidget &table);
/// Makes the table as high as its rows, but no higher than `mostRows` rows.
void fitToRows(QTreeWidget &table, int mostRows);

} // namespace stet
