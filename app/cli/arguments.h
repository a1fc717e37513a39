#pragma once

#include "engine/incoming/incomingbranch.h"
#include "engine/scan/scanresult.h"

#include <QCommandLineParser>

// What the commands share in reading their arguments. All throw Error.
namespace stet {

/// The index of an option's value among those allowed, or `otherwise` if it is not given.
int choiceOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices, int otherwise);

/// The values of an option that takes some of these, with commas between them. All of them if it is not given.
QStringList choicesOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices);
/// From --context.
std::set<Context> contextsAskedFor(const QCommandLineParser &parser);

/// Relative to the root, from a path as the user or another tool gives it.
std::string pathInRepository(const Repository &repository, const QString &path);
/// As pathInRepository, and it must not lead out of the repository.
std::string pathWithinRepository(const Repository &repository, const QString &path);
/// As pathWithinRepository, and each must exist.
std::vector<std::string> existingPaths(const Repository &repository, const QStringList &paths);

/// From --include, --since, --staged and --new-only.
ScanOptions sharedScanOptions(const QCommandLineParser &parser);

/// Against --base, if that is given.
IncomingBranch incomingBranchOf(const Repository &repository, const QString &revision,
                                const QCommandLineParser &parser);

/// The bytes of a file, or of standard input for "-".
std::string readInput(const QString &name);

} // namespace stet
