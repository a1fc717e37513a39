#pragma once

#include "engine/scan/changedlines.h"

// Which findings on changed lines were there before the change.
namespace stet {

/// Each typo in the removed lines accounts for one finding that is like it, so a second copy is new.
void dropCarriedOver(std::vector<Finding> &findings, ChangedLines &changes);

/// A misspelled name that was there already can only be used as it is spelled. `elsewhere` are the findings outside the
/// change.
void dropUsesOfOldNames(std::vector<Finding> &findings, const std::vector<Finding> &elsewhere, ChangedLines &changes,
                        const std::vector<ScannedFile> &files, const std::string &root);

/// Those that the removed lines hold anywhere, as when a commit message tells what the commit corrects.
void dropRemovedTypos(std::vector<Finding> &findings, ChangedLines &changes);

} // namespace stet
