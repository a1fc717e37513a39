#pragma once

#include "engine/git/repository.h"

// Compares trees. This goes through the git program, which skips the folders that two trees have in common.
namespace stet {

/// How one path differs between two trees.
struct TreeDifference {
    std::string path;
    Entry before;
    Entry after;
};

/// Compares two trees or commits. A moved file shows as a removal and an addition.
std::vector<TreeDifference> differences(const Repository &repository, const ObjectId &from, const ObjectId &to);

/// Fetches the blobs of these entries that a partial clone lacks. It takes one request, where git by itself would make
/// one for each blob.
void fetchBlobs(const Repository &repository, const TreeChanges &entries);

/// Maps the old path of each moved file to its new one.
using Moves = std::map<std::string, std::string>;

/// Whether a partial clone may fetch what it lacks. That runs programs which the repository's settings name.
enum class Fetching : std::uint8_t { Forbidden, Allowed };

/// Returns the renames that git detects from one tree or commit to another, or to the index if `to` is empty. Git
/// detects them by content, so a partial clone that may not fetch may find none.
Moves movedFiles(const Repository &repository, const ObjectId &from, const ObjectId &to = {},
                 Fetching fetching = Fetching::Forbidden);

/// Returns the file's new path, or `path` itself if it has not moved.
inline const std::string &pathAfter(const Moves &moves, const std::string &path)
{
    const auto move = moves.find(path);
    return move == moves.end() ? path : move->second;
}

} // namespace stet
