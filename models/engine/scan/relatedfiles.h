#pragma once

#include "engine/scan/scannedfile.h"

namespace stet {

/// The files that may have a finding with the typo of one of these, in their text or in their path. Goes by the
/// counts and the files' facts, and reads nothing.
FileIndexes filesSharingTypos(const std::vector<Finding> &findings, const std::vector<ScannedFile> &files,
                              const Vocabulary &vocabulary);

} // namespace stet
