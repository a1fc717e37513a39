#pragma once

#include "engine/commit/branch.h"

// Works out which remote branch a local branch is based on. It prefers the project's own remote, since a local copy of
// the base is usually out of date, and so is a fork's.
namespace stet {

struct RemoteBranch {
    /// This is empty if the branch is not known.
    QString remote;
    QString name;

    /// Returns a name such as origin/main.
    QString label() const { return remote.isEmpty() ? QString() : remote + '/' + name; }
};

/// Splits a name such as origin/main. For the name of a local branch, returns the branch that it tracks.
RemoteBranch remoteBranchOf(const Repository &repository, const QString &base);

/// Returns the project's own form of a base, such as upstream/main for main or origin/main. Returns nothing unless that
/// holds the commit, since a branch that started there would leave commits behind.
QString upstreamHolding(const Repository &repository, const QString &base, const ObjectId &commit);

/// Returns whether this clone has pushed the branch's fixes to the target. A remote branch that merely holds them may
/// be anybody's.
bool wasPushedAs(const Ledger &ledger, const QString &branch, const RemoteBranch &target);

/// Returns whether this names a local branch that ends in Stet's commits, and is not a copy of one such as main.
bool isBranchOfFixes(const Ledger &ledger, const QString &name);

/// Returns the revision that the branch is to be rebased onto, or nothing if that is not known.
QString upstreamBaseOf(const Ledger &ledger, const QString &branch, const OwnBranch &own);

/// Returns the names of the project's own branches, such as main, which a pull request's branch must not be pushed as.
QStringList baseNamesOf(const Ledger &ledger, const QString &base, const QString &branch);

} // namespace stet
