#pragma once

#include "engine/decisions/decision.h"

// The reviewer may edit a line that has no finding. No scan reports such a line, so these functions keep track of it.

namespace stet {

/// Whether the record is the edit of a line that has no finding.
inline bool isLineEdit(const DecisionRecord &record) { return !record.isRename && record.word.empty(); }

/// Updates such records to the present numbers of their lines, and removes those whose line is gone. Reads files.
void findEditedLines(std::vector<DecisionRecord> &records, const std::string &root);

/// The place at the start of a line, with the context that is needed to find the line again.
Place placeOfLine(std::string_view path, std::string_view text, const LineIndex &lines, int number);

} // namespace stet
