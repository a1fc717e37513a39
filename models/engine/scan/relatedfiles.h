#pragma once

#include "engine/scan/filefinder.h"

namespace stet {

/// The files that may have a finding with the same typo as one of these, in their text or in their path. A scan of a
/// few files has to look at those too, to link its findings. It uses only the counts and the index, and reads no file.
FileIndexes filesSharingTypos(const std::vector<Finding> &findings, const std::vector<ScannedFile> &files,
                              const WordCounts &counts, const FileFinder &finder);

} // namespace stet
