#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Somebody else's branch, pinned to the commits that its names stood for.
struct IncomingBranch {
    /// Resolves the two revisions; an empty `base` means HEAD. Throws Error if one is unknown, or if this clone has no
    /// merge base for them.
    static IncomingBranch of(const Repository &repository, const std::string &revision, const std::string &base);

    /// By path, who has changed each file on the branch, as "Name <address> seconds zone".
    std::map<std::string, QStringList> authorsByPath(const Repository &repository) const;

    /// The revision as the user has named it.
    std::string name;
    ObjectId tip;
    ObjectId base;
    /// The merge base of `tip` and `base`.
    ObjectId fork;
};

} // namespace stet
