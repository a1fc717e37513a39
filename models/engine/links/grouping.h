#pragma once

#include "engine/links/search.h"

#include "engine/git/index.h"
#include "engine/links/rename.h"
#include "engine/links/usefinder.h"

#include <unordered_set>

namespace stet {

/// A name to be changed, before its uses are known.
struct NameChange {
    std::string newName;
    /// The files and folders that bear it.
    std::vector<std::string> paths;
    /// The misspelled word, in lower case.
    std::string word;
    /// False if all its places are known, and none is on a line that defines a macro.
    bool mayBeMacro = true;
};

using NameChanges = std::map<std::string, NameChange, std::less<>>;

/// The names that findings stand in, each with all of its typos corrected.
NameChanges nameChangesOf(const std::vector<Finding> &findings);

/// Groups each name's uses into renames, and gives each its warning and its block.
std::vector<Rename> planRenames(const NameChanges &changes, const RepositorySearch &search, const std::string &root,
                                const std::vector<TrackedFile> &tracked, const std::stop_token &stop);

/// Points each finding that a rename covers at it, and gives it the rename's block or warning for its own.
void linkFindings(std::vector<Finding> &findings, const std::vector<Rename> &renames);

} // namespace stet
