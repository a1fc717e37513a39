#pragma once

#include "engine/links/search.h"

#include "engine/git/index.h"
#include "engine/links/link.h"
#include "engine/links/usefinder.h"

#include <unordered_set>

// Turns the findings in names into renames. A rename is a Link that holds all uses of a name that may refer to each
// other, so one name gives several renames if several files each have a local or private name of that spelling.
namespace stet {

/// A name to be changed, before its uses are known.
struct NameChange {
    std::string newName;
    /// The files and folders that have it in their own name.
    std::vector<std::string> paths;
    /// The misspelled word, in lower case.
    std::string word;
};

/// By the old name.
using NameChanges = std::map<std::string, NameChange, std::less<>>;

/// The names that have findings in them, each with all of its typos corrected.
NameChanges nameChangesOf(const std::vector<Finding> &findings);

/// Groups each name's uses into renames, and sets the warning and the block of each.
std::vector<Link> planRenames(const NameChanges &changes, const RepositorySearch &search, const std::string &root,
                              const std::vector<TrackedFile> &tracked, const std::stop_token &stop);

/// Sets Finding::link in each finding that a rename covers, and clears that finding's own warning, since the rename's
/// applies in its place. Only the warning of a configuration rule that Stet could not apply stays.
void linkFindings(std::vector<Finding> &findings, const std::vector<Link> &renames);
/// Copies each link's block, or else its warning, to its findings. A finding in a linked text keeps a warning of its
/// own.
void shareWarnings(std::vector<Finding> &findings, const std::vector<Link> &links);

} // namespace stet
