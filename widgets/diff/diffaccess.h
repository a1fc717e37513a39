#pragma once

// Makes a `DiffView` accessible. A screen reader sees it as a list with one item for each row.
namespace stet {

class DiffView;

void installDiffAccess();
void announceNewRows(DiffView &view);
void announceCurrentRow(DiffView &view);

} // namespace stet
