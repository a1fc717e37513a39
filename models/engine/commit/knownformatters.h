#pragma once

#include "engine/git/repository.h"

// What Stet knows about the common formatters: how to tell that a project uses one, and which files each accepts.
namespace stet {

/// Returns the commands of the formatters that are installed and that the project has a configuration for.
QList<QStringList> formattersOfferedFor(const Repository &repository);

/// Returns the command as it has to be run for one file of the tree, or nothing if the formatter is not meant for that
/// file. A formatter that Stet does not know is given every file.
QStringList formatterCommandFor(const Repository &repository, QStringList command, const ObjectId &tree,
                                const std::string &path);

} // namespace stet
