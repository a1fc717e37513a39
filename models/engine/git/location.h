#pragma once

#include "engine/base/error.h"
#include "engine/git/process.h"

namespace stet {

/// Where a repository is, as git itself finds it: by safe.directory, GIT_DIR, core.worktree and the rest.
struct RepositoryLocation {
    std::string root;
    std::string gitFolder;
    /// The git folder that all work trees of one clone share.
    std::string commonFolder;
    std::string objectFolder;
    /// The variables that git needs to find this repository when it runs in `root`.
    Environment environment;
};

/// Finds the repository that holds the folder. Throws Error with the reason if there is none that Stet can open.
RepositoryLocation locateRepository(const QString &folder);

/// Returns the changes to the environment that unset GIT_DIR and its like, so that git finds a repository by its
/// working folder.
Environment withoutRepositoryVariables();

} // namespace stet
