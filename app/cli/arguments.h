#pragma once

#include "engine/incoming/incomingbranch.h"
#include "engine/scan/scanresult.h"

#include <QCommandLineParser>

// Reads and checks the arguments that several commands have. Each function throws an Error for the user if one is
// wrong.
namespace stet {

/// Returns the index of the option's value among the choices, or `otherwise` if the option is not given.
int choiceOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices, int otherwise);

/// Returns the values of an option that takes several of the choices, separated by commas. Returns all choices if the
/// option is not given.
QStringList choicesOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices);
/// Returns the contexts that --context names, or all of them.
std::set<Context> contextsAskedFor(const QCommandLineParser &parser);

/// Converts a path that is absolute or relative to the current folder into one from the root. The root itself gives an
/// empty string.
std::string pathInRepository(const Repository &repository, const QString &path);
/// As pathInRepository, but throws if the path leads out of the repository.
std::string pathWithinRepository(const Repository &repository, const QString &path);
/// As pathWithinRepository for each path, but throws if one does not exist.
std::vector<std::string> existingPaths(const Repository &repository, const QStringList &paths);

/// Reads --include, --since, --staged, --new-only and --no-cache.
ScanOptions sharedScanOptions(const QCommandLineParser &parser);

/// Resolves somebody else's branch, to be compared with --base or else with HEAD.
IncomingBranch incomingBranchOf(const Repository &repository, const QString &revision,
                                const QCommandLineParser &parser);

/// Returns the bytes of a file, or of standard input if the name is "-".
std::string readInput(const QString &name);

} // namespace stet
