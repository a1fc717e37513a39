#pragma once

#include "cli/commands.h"
#include "engine/commit/request.h"
#include "engine/config/config.h"

// What fix, drop and rebase share.
namespace stet {

CommitOptions commitOptionsOf(const QCommandLineParser &parser);

/// Takes the message's template from the repository's settings, and says which of their programs will not run.
void applySettings(const Config &config, CommitRequest &request);

/// Where fixes may be made. A link is fixed only if all its ends are there.
struct FixScope {
    /// All paths if there are none.
    std::vector<std::string> paths;
    std::set<Context> contexts;
};

/// What `stet fix` takes if no word or name is given.
Batch safeFixesOf(const ScanResult &scan, const FixScope &scope);

/// Prints what was done; or with --dry-run, what would be.
ExitStatus carryOut(const Repository &repository, const CommitRequest &request, const QCommandLineParser &parser);

/// The same for these parts, with the project's settings and the user's message. Says so if there is nothing in them.
ExitStatus carryOutFixes(const Repository &repository, const Config &config, std::vector<Batch> parts,
                         CommitRequest request, const QCommandLineParser &parser);

} // namespace stet
