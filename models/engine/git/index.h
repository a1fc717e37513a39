#pragma once

#include "engine/git/repository.h"

#include <set>

// Reads and changes git's index. This goes through the git program, because libgit2 cannot read a split or a sparse
// index.
namespace stet {

/// One path in the index.
struct TrackedFile {
    std::string path;
    Entry entry;
    /// The entry has git's skip-worktree flag, from a sparse checkout or set by hand.
    bool skipsWorkTree = false;
    bool isConflicted = false;
};

/// Returns the files of the index, sorted by path. A conflicted file is listed once.
std::vector<TrackedFile> trackedFiles(const Repository &repository);
/// Looks a path up in the result of trackedFiles. Returns null if it is not there.
const TrackedFile *findTracked(const std::vector<TrackedFile> &files, std::string_view path);

/// Returns the files that are neither tracked nor ignored.
std::vector<std::string> untrackedFiles(const Repository &repository);

/// Returns the files with staged or unstaged changes. It may also name files of which only the modification time has
/// changed.
std::set<std::string> changedFiles(const Repository &repository);

/// What a swap of index entries does to the work tree.
enum class Swap : std::uint8_t {
    IndexOnly,
    WithWorkFiles,
    /// Changes nothing, but fails where WithWorkFiles would.
    TrialWithWorkFiles,
};

/// Returns the arguments for `git read-tree` that replace the entries `before` by the entries `after`. This is a
/// two-tree merge, which keeps every entry that neither tree names.
QStringList swapArguments(const Repository &repository, const TreeChanges &before, const TreeChanges &after, Swap how);

/// Replaces index entries under git's own lock, and keeps their assume-unchanged and skip-worktree flags. Throws Error
/// unless each entry is still `before` or is already `after`. Git also refuses to overwrite a work file that holds
/// anything else.
void swapIndexEntries(const Repository &repository, const TreeChanges &before, const TreeChanges &after,
                      Swap how = Swap::IndexOnly);

} // namespace stet
