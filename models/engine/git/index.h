#pragma once

#include "engine/git/repository.h"

#include <set>

// The index goes through the git program: libgit2 cannot read a split or a sparse one.
namespace stet {

struct TrackedFile {
    std::string path;
    Entry entry;
    /// Left out of the work tree by a sparse checkout, or marked so by hand.
    bool skipsWorkTree = false;
    bool isConflicted = false;
};

/// In the order of their paths.
std::vector<TrackedFile> trackedFiles(const Repository &repository);
const TrackedFile *findTracked(const std::vector<TrackedFile> &files, std::string_view path);

/// Without the ignored ones.
std::vector<std::string> untrackedFiles(const Repository &repository);

/// The files whose index entry differs from HEAD's or from the work file. May name some that were only touched.
std::set<std::string> changedFiles(const Repository &repository);

enum class Swap : std::uint8_t { IndexOnly, WithWorkFiles, TrialWithWorkFiles };

/// Of a two-tree merge, which keeps every entry that neither tree names.
QStringList swapArguments(const Repository &repository, const TreeChanges &before, const TreeChanges &after, Swap how);

/// Replaces entries under git's own lock, and only if each is still `before` or is already `after`.
/// Keeps their flags. Git refuses to overwrite a work file that holds anything else.
void swapIndexEntries(const Repository &repository, const TreeChanges &before, const TreeChanges &after,
                      Swap how = Swap::IndexOnly);

} // namespace stet
