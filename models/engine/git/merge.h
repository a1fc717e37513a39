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

/// Returns the merged blob, or nothing if there is a conflict. Heeds the path's merge driver and other attributes.
std::optional<ObjectId> mergeFile(const Repository &repository, const std::string &path, const MergeSides &sides);

/// Does the same for a project's list of accepted words. In a list with one word on each line the order means nothing,
/// so words that both sides have added in one place are all kept.
std::optional<ObjectId> mergeWordList(const Repository &repository, const std::string &path, const MergeSides &sides);

} // namespace stet
