#pragma once

#include "engine/base/error.h"
#include "engine/git/process.h"

namespace stet {

/// Where a repository is, as git itself finds it: by safe.directory, GIT_DIR, core.worktree and the rest.
struct RepositoryLocation {
    std::string root;
    std::string gitFolder;
    /// What the work trees of one clone share.
    std::string commonFolder;
    std::string objectFolder;
    /// With which git finds the same from the root.
    Environment environment;
};

/// Throws Error with the cause.
RepositoryLocation locateRepository(const QString &folder);

/// Removes the variables that tie git to the repository that Stet was started for.
Environment withoutRepositoryVariables();

} // namespace stet
