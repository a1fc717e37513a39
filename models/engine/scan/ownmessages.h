#pragma once

#include "engine/scan/scanner.h"

namespace stet {

/// Finds the typos in the messages of the user's unpushed commits since `options.since`. Each finding has "commit ID"
/// as its path, and a warning that says how to reword the commit. Throws Error or Cancelled.
std::vector<Finding> findingsInOwnMessages(const Repository &repository, const ScanOptions &options,
                                           const std::stop_token &stop);

bool isInCommitMessage(const Finding &finding);

} // namespace stet
