#pragma once

#include "engine/git/repository.h"

// A mirror is a folder whose .git borrows another repository's objects and settings, and has a copy of its
// references and of what other programs keep there. Git finds it as it finds any repository, with no variable set.
namespace stet {

/// Makes the git folder anew, with HEAD as given. The files and their index stay.
void makeMirror(const Repository &original, const QString &folder, const Head &head);

/// Leaves exactly the tree's files, the original's submodules as the tree names them, and ignored files.
void checkOutInMirror(const Repository &original, const QString &folder, const ObjectId &tree,
                      const std::stop_token &stop);

/// For Stet's own work there, of which no hook hears.
Command gitInMirror(const QString &folder, const QStringList &arguments);

} // namespace stet
