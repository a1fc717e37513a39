#pragma once

#include "engine/scan/scanner.h"

namespace stet {

/// The typos in the messages of the user's unpushed commits since `options.since`. The path of each is "commit ID",
/// and its warning says how to reword that. Throws Error or Cancelled.
std::vector<Finding> findingsInOwnMessages(const Repository &repository, const ScanOptions &options,
                                           const std::stop_token &stop);

bool isInCommitMessage(const Finding &finding);

} // namespace stet
