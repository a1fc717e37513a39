#pragma once

#include "engine/git/trees.h"

#include <set>

// Guards against a checkout destroying what `git status` does not show: ignored files, the files of submodules, and the
// parts of a file that a filter or a line-end conversion hides from git.
namespace stet {

/// Throws Error if the checkout would overwrite an ignored or untracked file, or a submodule's files. Git itself
/// overwrites ignored files without asking, and no undo could bring them back.
void checkNothingIsInTheWay(const Repository &repository, const std::vector<TreeDifference> &checkout);

/// Returns those of the files that git considers unchanged, but whose bytes differ from a fresh checkout's, as with
/// other line ends. Throws Error if a filter hides a part of one.
std::set<std::string> filesUnlikeFreshCheckout(const Repository &repository, const TreeChanges &unchanged);

/// Throws Error if a filter has dropped a part of the bytes on their way into git and back, as one does with a
/// notebook's output.
void checkFilterKeepsAll(const std::string &path, const std::string &bytes, const std::string &afterRoundTrip);

} // namespace stet
