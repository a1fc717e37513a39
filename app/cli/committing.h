#pragma once

#include "cli/commands.h"
#include "engine/commit/request.h"
#include "engine/config/config.h"

// The steps that `stet fix`, `stet drop` and `stet rebase` share in making their commits and reporting them.
namespace stet {

CommitOptions commitOptionsOf(const QCommandLineParser &parser);

/// Puts the message template of .stet.toml into the request. The check and formatter commands in that file come from
/// the repository and are not run, so this prints a notice with the option that would run each.
void applySettings(const Config &config, CommitRequest &request);

/// Carries out the request, and prints what was done. With --dry-run, it only prints the patch.
ExitStatus carryOut(const Repository &repository, const CommitRequest &request, const QCommandLineParser &parser);

/// As carryOut, after adding the parts, the project's settings and the message of --message to the request. If all
/// parts are empty, it only prints "Nothing to fix."
ExitStatus carryOutFixes(const Repository &repository, const Config &config, std::vector<Batch> parts,
                         CommitRequest request, const QCommandLineParser &parser);

} // namespace stet
