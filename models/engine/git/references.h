#pragma once

#include "engine/git/repository.h"

namespace stet {

/// An empty `before` creates the reference, and an empty `after` deletes it.
struct ReferenceChange {
    std::string name;
    ObjectId before;
    ObjectId after;
};

/// A running `git update-ref` that has locked and checked the references, and waits to be told to change them. If Stet
/// dies, git sees its input end and releases the locks.
class PreparedReferences {
public:
    /// Throws Error if a reference is locked or has moved.
    PreparedReferences(const Repository &repository, const std::vector<ReferenceChange> &changes, const Head &head,
                       const QString &reason);
    ~PreparedReferences();

    void commit();

private:
    void exchange(const std::string &request, QByteArrayView answer);

    QProcess m_git;
};

/// Throws Error if the name is not valid or is taken.
void checkNewBranch(const Repository &repository, const QString &name);

/// Resolves a revision that the user has typed. Throws Error if there is no such commit.
ObjectId commitNamed(const Repository &repository, const QString &revision);
/// Returns the branch or tag that a revision stands for, such as origin/main, or else its commit. Unlike `HEAD`, the
/// result keeps its meaning when the user switches branches.
QString lastingNameOf(const Repository &repository, const QString &revision);

/// Returns the short names of the references below prefixes such as refs/heads, the latest commit first. The list may
/// also hold options of `git for-each-ref`, such as --contains.
QStringList referencesBelow(const Repository &repository, const QStringList &prefixes);
QStringList remotesOf(const Repository &repository);
/// Returns a hash that changes with HEAD, with any reference, and with git's settings, which say what tracks what.
std::string fingerprintOfReferences(const Repository &repository);
/// Returns a remote branch that holds the commit, or nothing.
QString remoteBranchWith(const Repository &repository, const ObjectId &commit);
/// The same, but only among each remote's default branch, main and master.
QString defaultBranchWith(const Repository &repository, const ObjectId &commit);
/// In a clone of a single branch, git keeps no record of a push to another. This keeps one, below
/// refs/stet-pushed, so that remoteBranchWith knows the commit to be public.
void notePush(const Repository &repository, const ObjectId &commit, const QString &remoteBranch);
/// Returns the upstream that `git push -u` has set for the branch, but only if the clone does not fetch it, so that
/// nobody here knows what it holds.
QString unseenUpstreamOf(const Repository &repository, const QString &branch);
/// Returns whether the commit is in the history of any state in the branch's reflog.
bool branchOnceHad(const Repository &repository, const std::string &reference, const ObjectId &commit);
/// Returns the commits that this clone has pushed to a branch such as origin/typos, as far as its reflog remembers.
std::vector<ObjectId> commitsPushedTo(const Repository &repository, const QString &remoteBranch);

/// Looks at every work tree, and also counts a rebase or a bisection that has detached HEAD from the branch.
bool isCheckedOut(const Repository &repository, const std::string &reference);

} // namespace stet
