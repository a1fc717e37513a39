#pragma once

#include "engine/git/repository.h"

// Sets up the git repository of the scratch tree. A scratch clone is like the result of `git clone --shared`: its .git
// borrows the original's objects and settings, and has a copy of its refs and of what other programs keep there. Git
// finds it as it finds any repository, with no variable set.
namespace stet {

/// Makes the clone's git folder anew, with HEAD as given. Its work files and its index stay.
void makeScratchClone(const Repository &original, const QString &folder, const Head &head);

/// Checks the tree out, with those submodules that the original has checked out. Other files are removed unless git
/// ignores them.
void checkOutInScratchClone(const Repository &original, const QString &folder, const ObjectId &tree,
                            const std::stop_token &stop);

/// Returns a git command for Stet's own work in the clone. It runs no hooks.
Command gitInScratchClone(const QString &folder, const QStringList &arguments);

} // namespace stet
