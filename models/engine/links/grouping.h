#pragma once

#include "engine/links/search.h"

#include "engine/git/index.h"
#include "engine/links/link.h"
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
};

using NameChanges = std::map<std::string, NameChange, std::less<>>;

/// The names that findings stand in, each with all of its typos corrected.
NameChanges nameChangesOf(const std::vector<Finding> &findings);

/// Groups each name's uses into renames, and gives each its warning and its block.
std::vector<Link> planRenames(const NameChanges &changes, const RepositorySearch &search, const std::string &root,
                              const std::vector<TrackedFile> &tracked, const std::stop_token &stop);

/// Points each finding that a rename covers at it. The rename answers for it from then on.
void linkFindings(std::vector<Finding> &findings, const std::vector<Link> &renames);
/// Gives the findings of each link its block or warning.
void shareWarnings(std::vector<Finding> &findings, const std::vector<Link> &links);

} // namespace stet
