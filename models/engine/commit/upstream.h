#pragma once

#include "engine/commit/branch.h"

// Which remote branch a local one follows. A local copy of the base is usually stale, and so is a fork's.
namespace stet {

struct RemoteBranch {
    /// Empty if it is not known.
    QString remote;
    QString name;

    /// Such as origin/main.
    QString label() const { return remote.isEmpty() ? QString() : remote + '/' + name; }
};

/// Where the base lives, whether it is named as origin/main or as a local branch.
RemoteBranch remoteBranchOf(const Repository &repository, const QString &base);

/// The project's own form of a base, such as upstream/main for main or origin/main, if that holds the commit. Otherwise
/// empty, since starting there would leave commits behind.
QString upstreamHolding(const Repository &repository, const QString &base, const ObjectId &commit);

/// Whether this clone has pushed the branch's fixes there. A remote branch that merely holds them may be anybody's.
bool wasPushedAs(const Repository &repository, const QString &branch, const RemoteBranch &target);

/// Whether the name is that of a local branch which ends in Stet's commits, and is no copy of the project's.
bool isBranchOfFixes(const Repository &repository, const QString &name);

/// What the branch's fixes are to stand on. Empty if that is not known.
QString upstreamBaseOf(const Repository &repository, const QString &branch, const OwnBranch &own);

/// The names that a pull request's own branch must not have.
QStringList baseNamesOf(const Repository &repository, const QString &base, const QString &branch);

} // namespace stet
