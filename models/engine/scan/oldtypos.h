#pragma once

#include "engine/scan/changedlines.h"

// Drops the findings on changed lines whose typos were there before the change. Scope uses these to report only new
// typos.
namespace stet {

/// Drops the typos that were only moved, or whose lines were edited. Each typo in the removed lines excuses one
/// finding, so a second copy counts as new.
void dropCarriedOver(std::vector<Finding> &findings, ChangedLines &changes);

/// Drops the findings in names that existed before, since new code has to spell such a name as it is. `elsewhere` are
/// the findings outside the change.
void dropUsesOfOldNames(std::vector<Finding> &findings, const std::vector<Finding> &elsewhere, ChangedLines &changes,
                        const std::vector<ScannedFile> &files, const std::string &root);

/// Drops each typo that is anywhere in the removed lines. A commit message may name the typo that the commit fixes.
void dropRemovedTypos(std::vector<Finding> &findings, ChangedLines &changes);

} // namespace stet
