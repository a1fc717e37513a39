#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Somebody else's branch, pinned to the commits that its names stood for.
struct IncomingBranch {
    /// An empty base is HEAD. Throws Error if a revision is unknown, or the two have no commit in common that this
    /// clone can name.
    static IncomingBranch of(const Repository &repository, const std::string &revision, const std::string &base);

    /// By path, who has changed each file on the branch, as "Name <address> seconds zone".
    std::map<std::string, QStringList> authorsByPath(const Repository &repository) const;

    /// As the user has named it.
    std::string name;
    ObjectId tip;
    ObjectId base;
    /// Where the two have parted.
    ObjectId fork;
};

} // namespace stet
