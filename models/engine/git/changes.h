#pragma once

#include "engine/git/index.h"

#include <set>

// Asks git what a branch or the index has changed, and which commit to compare it with. This serves the scans that look
// only at new text, and the review of somebody else's branch.
namespace stet {

/// How a file differs from its version in a commit. An added file has no old path, and a removed one no new content.
struct FileChange {
    std::string oldPath;
    ObjectId before;
    ObjectId after;
};

/// Returns the changes from `commit` to `later`, or to the index if `later` is empty. The key is the file's later path,
/// and renamed files are followed. With `mayFetch`, a partial clone first fetches the blobs that `git diff` would.
std::map<std::string, FileChange> changesSince(const Repository &repository, const ObjectId &commit,
                                               const ObjectId &later, bool mayFetch);

/// Returns the commit's files as the index would list them if the commit were checked out.
std::vector<TrackedFile> filesOf(const Repository &repository, const ObjectId &commit);

/// Returns the paths of the commit's files and folders.
std::set<std::string, std::less<>> pathsIn(const Repository &repository, const ObjectId &commit);

/// Resolves a revision to a commit. Throws Error if it is unknown, with advice if the clone is shallow.
ObjectId commitForComparison(const Repository &repository, const std::string &revision);

/// A commit, with the name that error messages give it.
struct NamedCommit {
    std::string name;
    ObjectId id;
};

/// Returns the merge base, which is empty for unrelated histories. Throws Error if a shallow clone lacks the history
/// that is needed to be sure of it.
ObjectId mergeBaseOf(const Repository &repository, const NamedCommit &one, const NamedCommit &other);

/// Returns the merge base of `head` and the revision, or the revision's own commit if there is none. Throws Error as
/// the two functions above do.
ObjectId forkPointOf(const Repository &repository, const std::string &revision, const ObjectId &head);

/// Returns the published commits that a push of `tip` builds on: its latest ancestors that a remote has, and
/// `replaced`, the commit that the push replaces, if there is one. The result is empty if all of the history is new.
std::vector<ObjectId> publishedBasesOf(const Repository &repository, const ObjectId &tip, const ObjectId &replaced);

/// The commits that are being merged into HEAD; none outside a merge.
std::vector<ObjectId> mergeHeadsOf(const Repository &repository);

} // namespace stet
