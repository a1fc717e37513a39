#pragma once

#include "engine/git/repository.h"

#include <QCommandLineParser>

// What the commands share in reading their arguments. All throw Error.
namespace stet {

/// Returns false if it has printed the help.
bool parseArguments(QCommandLineParser &parser, const QStringList &arguments);

/// The index of an option's value among those allowed, or `otherwise` if it is not given.
int choiceOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices, int otherwise);

/// Relative to the root, from a path as the user or another tool gives it.
std::string pathInRepository(const Repository &repository, const QString &path);
/// As pathInRepository, and each must exist.
std::vector<std::string> existingPaths(const Repository &repository, const QStringList &paths);

QString helpText();

} // namespace stet
