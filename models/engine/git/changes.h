#pragma once

#include "engine/git/index.h"

#include <set>

// What a branch or the index has changed.
namespace stet {

/// How a file differs from its version in a commit. An added file has no old path, and a removed one no new content.
struct FileChange {
    std::string oldPath;
    ObjectId before;
    ObjectId after;
};

/// From a commit to a later one, or to the index if `later` is empty. By the later path, with moves followed. With
/// `mayFetch`, a partial clone first fetches what `git diff` would.
std::map<std::string, FileChange> changesSince(const Repository &repository, const ObjectId &commit,
                                               const ObjectId &later, bool mayFetch);

/// As the index would list them if the commit were checked out.
std::vector<TrackedFile> filesOf(const Repository &repository, const ObjectId &commit);

/// The commit's files and folders.
std::set<std::string, std::less<>> pathsIn(const Repository &repository, const ObjectId &commit);

/// Throws Error if the revision is unknown, with advice if the clone is shallow.
ObjectId commitForComparison(const Repository &repository, const std::string &revision);

struct NamedCommit {
    std::string name;
    ObjectId id;
};

/// Empty for unrelated histories. Throws Error if a shallow clone cannot tell.
ObjectId mergeBaseOf(const Repository &repository, const NamedCommit &one, const NamedCommit &other);

/// Where the commit `head` parted from the revision. Throws Error if the revision is unknown, or a shallow clone cannot
/// tell.
ObjectId forkPointOf(const Repository &repository, const std::string &revision, const ObjectId &head);

/// What a push of `tip` builds on: the latest of its ancestors that a remote has, and the commit that it replaces, if
/// any. None if all its history is new.
std::vector<ObjectId> publishedBasesOf(const Repository &repository, const ObjectId &tip, const ObjectId &replaced);

/// The commits that are being merged into HEAD; none outside a merge.
std::vector<ObjectId> mergeHeadsOf(const Repository &repository);

} // namespace stet
