#pragma once

#include "engine/decisions/decision.h"

namespace stet {

/// Whether the record is the edit of a line that has no finding, which no scan brings back.
inline bool isLineEdit(const DecisionRecord &record) { return !record.isRename && record.word.empty(); }

/// Moves those records to where their lines now stand, and leaves out the ones whose line is gone. Reads files.
void findEditedLines(std::vector<DecisionRecord> &records, const std::string &root);

/// The start of a line, with what is needed to find it again.
Place placeOfLine(std::string_view path, std::string_view text, const LineIndex &lines, int number);

} // namespace stet
