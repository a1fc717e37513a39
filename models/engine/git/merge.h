#pragma once

#include "engine/git/repository.h"

// Git's own three-way merge, of one file. It writes objects, and touches neither the index nor a work file.
namespace stet {

/// Three versions of a file, as git stores them.
struct MergeSides {
    /// Empty if both sides have added the file.
    ObjectId base;
    ObjectId ours;
    ObjectId theirs;
};

/// With the merge driver and the other attributes that the path has. Nothing if the merge is not clean.
std::optional<ObjectId> mergeFile(const Repository &repository, const std::string &path, const MergeSides &sides);

/// The same for a file that holds a project's words. Where it has one word on each line, their order means nothing,
/// so words that both sides have added in one place are no conflict.
std::optional<ObjectId> mergeWordList(const Repository &repository, const std::string &path, const MergeSides &sides);

} // namespace stet
