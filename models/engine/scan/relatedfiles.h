#pragma once

#include "engine/scan/filefinder.h"

namespace stet {

/// The files that may have a finding with the typo of one of these, in their text or in their path. Goes by the
/// counts and the index, and reads nothing.
FileIndexes filesSharingTypos(const std::vector<Finding> &findings, const std::vector<ScannedFile> &files,
                              const WordCounts &counts, const FileFinder &finder);

} // namespace stet
