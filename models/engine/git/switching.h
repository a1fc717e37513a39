#pragma once

#include "engine/git/repository.h"

// The file part of `git switch`: takes files without uncommitted changes from one version to another, in the work tree
// and in the index. Transaction calls it, and moves the refs itself. In each function, `before` and `after` have the
// same paths.
namespace stet {

/// Returns the error for an untracked file that a checkout would overwrite.
Error inTheWayOfCheckout(const std::string &path);

/// Unlike `git switch`, never leaves a file half written: git writes each one elsewhere, and it is then renamed into
/// place, keeping the old file's extended attributes. Throws Error if a file or an index entry is neither `before` nor
/// `after`.
void switchFiles(const Repository &repository, const TreeChanges &before, const TreeChanges &after);

/// Reverts a switchFiles that may have been interrupted. Files that have been edited since stay as they are.
void restoreSwitched(const Repository &repository, const TreeChanges &before, const TreeChanges &after);

/// Removes the files that a killed switch had not put in place yet.
void removeUnfinishedSwitch(const Repository &repository);

} // namespace stet
