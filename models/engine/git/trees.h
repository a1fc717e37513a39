#pragma once

#include "engine/git/repository.h"

// Comparing trees, through the git program, which passes over the folders that two have in common.
namespace stet {

/// How one path differs between two trees.
struct TreeDifference {
    std::string path;
    Entry before;
    Entry after;
};

/// Of two trees or commits. A move is a removal and an addition.
std::vector<TreeDifference> differences(const Repository &repository, const ObjectId &from, const ObjectId &to);

/// Fetches those that a partial clone lacks, in one request where git would make one for each.
void fetchBlobs(const Repository &repository, const TreeChanges &entries);

/// New paths by old ones.
using Moves = std::map<std::string, std::string>;

/// Whether a partial clone may fetch what it lacks. That runs programs which the repository's settings name.
enum class Fetching : std::uint8_t { Forbidden, Allowed };

/// The files that git takes to have moved from one tree or commit to another, or to the index. Git tells a move by
/// the files' content, so without fetching, a partial clone may find none.
Moves movedFiles(const Repository &repository, const ObjectId &from, const ObjectId &to = {},
                 Fetching fetching = Fetching::Forbidden);

inline const std::string &pathAfter(const Moves &moves, const std::string &path)
{
    const auto move = moves.find(path);
    return move == moves.end() ? path : move->second;
}

} // namespace stet
