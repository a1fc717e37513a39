#pragma once

#include <QTreeWidget>

// The small tables of the dialogs and the page of branches.
namespace stet {

/// A name that takes the room, and a count beside it.
void setUpCountedRows(QTreeWidget &tree, int countWidth);

/// Flat, with a row of headers.
QTreeWidget *plainTable(const char *name, const QString &accessibleName, const QStringList &headers);
/// Each column as wide as its text, within reason. The last takes the rest.
void fitColumns(QTreeWidget &table);
/// As high as its rows, up to so many.
void fitToRows(QTreeWidget &table, int mostRows);

/// Qt would take some plain text for markup.
QString asToolTip(const QString &text);

} // namespace stet
