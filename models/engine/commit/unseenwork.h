#pragma once

#include "engine/git/trees.h"

#include <set>

// What a checkout would destroy although `git status` shows nothing of it.
namespace stet {

/// Throws Error for an ignored or untracked file, or a submodule's files, where the checkout would write. Git takes an
/// ignored file for expendable, and no undo could bring it back.
void checkNothingIsInTheWay(const Repository &repository, const std::vector<TreeDifference> &checkout);

/// Of files that git takes for unchanged, those whose bytes are not what a checkout gives, as with other line ends.
/// Throws Error if a filter hides a part of one.
std::set<std::string> filesInAnotherForm(const Repository &repository, const TreeChanges &unchanged);

/// Throws Error if a filter has dropped a part of the bytes on their way into git and back, as one does with a
/// notebook's output.
void checkFilterKeepsAll(const std::string &path, const std::string &bytes, const std::string &afterRoundTrip);

} // namespace stet
