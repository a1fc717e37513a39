#pragma once

#include "engine/git/repository.h"

// Taking files that hold no work of the user's from one version to another, in the work tree and in the index.
namespace stet {

Error inTheWayOfCheckout(const std::string &path);

/// As `git switch` does, but no file is ever cut short: git writes each elsewhere, and it then takes the old one's
/// place with that one's extended attributes. Throws Error if a file or entry is neither `before` nor `after`.
void switchFiles(const Repository &repository, const TreeChanges &before, const TreeChanges &after);

/// Takes back a switch that may have been interrupted, and leaves the files that were edited since.
void restoreSwitched(const Repository &repository, const TreeChanges &before, const TreeChanges &after);

/// Removes the files that a killed switch had not put in place yet.
void removeUnfinishedSwitch(const Repository &repository);

} // namespace stet
