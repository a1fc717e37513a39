#pragma once

#include "engine/base/error.h"
#include "engine/git/process.h"

namespace stet {

/// Where a repository is, as git itself finds it: by safe.directory, GIT_DIR, core.worktree and the rest.
struct RepositoryLocation {
    std::string root;
    std::string gitFolder;
    /// With which git finds the same from the root.
    Environment environment;
};

/// Throws Error with the cause.
RepositoryLocation locateRepository(const QString &folder);

/// Removes the variables that tie git to the repository that Stet was started for.
Environment withoutRepositoryVariables();

/// From git's or libgit2's own words.
Error whyNotOpened(const QString &folder, const QString &cause);

} // namespace stet
