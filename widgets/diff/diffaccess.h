#pragma once

// What a screen reader learns of the diff: a list with one item for each row.
namespace stet {

class DiffView;

void installDiffAccess();
void announceNewRows(DiffView &view);
void announceCurrentRow(DiffView &view);

} // namespace stet
