#pragma once

#include "engine/git/repository.h"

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

/// Visits each of these attributes that is set for one of the paths, or set to a value other than false.
void forEachSetAttribute(const Repository &repository, const std::vector<std::string_view> &paths,
                         const QStringList &names,
                         const std::function<void(std::string_view path, std::string_view name)> &visit);

/// How a file of the index differs from a commit, with renames followed.
struct StagedChange {
    ObjectId before;
    ObjectId after;
};
std::map<std::string, StagedChange> stagedChanges(const Repository &repository, const ObjectId &commit);

/// Replaces entries under git's own lock, and only if each is still `before` or is already `after`.
void swapIndexEntries(const Repository &repository, const TreeChanges &before, const TreeChanges &after);

} // namespace stet
