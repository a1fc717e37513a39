#pragma once

#include "engine/git/repository.h"

// What Stet knows of the common formatters.
namespace stet {

/// The commands of those that are installed, and that the project has a configuration for.
QList<QStringList> formattersOfferedFor(const Repository &repository);

/// The command as it has to be run for a file of the tree; empty if it is not meant for that file. An unknown one takes
/// any file.
QStringList formatterCommandFor(const Repository &repository, QStringList command, const ObjectId &tree,
                                const std::string &path);

} // namespace stet
