#pragma once

#include "engine/git/repository.h"

#include <set>

// What a branch or the index has changed.
namespace stet {

/// How a file of the index differs from a commit. An added file has no old path, and a removed one no new content.
struct FileChange {
    std::string oldPath;
    ObjectId before;
    ObjectId after;
};

/// By the path in the index, with moves followed. With `mayFetch`, a partial clone first fetches what `git diff` would.
std::map<std::string, FileChange> changesInIndex(const Repository &repository, const ObjectId &commit, bool mayFetch);

/// The commit's files and folders.
std::set<std::string, std::less<>> pathsIn(const Repository &repository, const ObjectId &commit);

/// Where HEAD parted from the revision. Throws Error if the revision is unknown, or a shallow clone cannot tell.
ObjectId forkPointOf(const Repository &repository, const std::string &revision);

} // namespace stet
