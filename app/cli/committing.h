#pragma once

#include "cli/commands.h"
#include "engine/commit/request.h"
#include "engine/config/config.h"

// What fix, drop and rebase share.
namespace stet {

CommitOptions commitOptionsOf(const QCommandLineParser &parser);

/// Takes the message's template from the repository's settings, and says which of their programs will not run.
void applySettings(const Config &config, CommitRequest &request);

/// What `stet fix` takes if no word or name is given.
Batch safeFixesOf(const ScanResult &scan, const std::vector<std::string> &paths);

/// Prints what was done; or with --dry-run, what would be.
ExitStatus carryOut(const Repository &repository, const CommitRequest &request, const QCommandLineParser &parser);

} // namespace stet
