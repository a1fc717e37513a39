#pragma once

#include "engine/git/repository.h"

namespace stet {

/// An empty id creates or deletes the reference.
struct ReferenceChange {
    std::string name;
    ObjectId before;
    ObjectId after;
};

/// `git update-ref` with its locks taken. If Stet dies, git sees its input end and lets them go.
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

/// The commit that the user means. Throws Error if there is none.
ObjectId commitNamed(const Repository &repository, const QString &revision);
/// The branch or tag that a revision stands for, such as origin/main; or else its commit.
QString lastingNameOf(const Repository &repository, const QString &revision);

/// Short names, the latest first, of the references below such prefixes as refs/heads.
QStringList referencesBelow(const Repository &repository, const QStringList &prefixes);
QStringList remotesOf(const Repository &repository);
/// A remote branch that holds the commit; empty if there is none.
QString remoteBranchWith(const Repository &repository, const ObjectId &commit);
/// The same among the default branches of the remotes, and their main and master.
QString defaultBranchWith(const Repository &repository, const ObjectId &commit);
/// In a clone of a single branch, git keeps no record of a push to another. Keeps one for remoteBranchWith.
void notePush(const Repository &repository, const ObjectId &commit, const QString &remoteBranch);
/// The remote branch that `git push -u` has set for this one, if git keeps no record of what that holds.
QString unseenUpstreamOf(const Repository &repository, const QString &branch);
/// Whether the commit is in the history of some state that the branch's reflog knows.
bool branchOnceHad(const Repository &repository, const std::string &reference, const ObjectId &commit);
/// What this clone has pushed to a branch such as origin/typos, as far as it remembers.
std::vector<ObjectId> commitsPushedTo(const Repository &repository, const QString &remoteBranch);

/// In any work tree, also for a rebase or a bisection that has detached its HEAD.
bool isCheckedOut(const Repository &repository, const std::string &reference);

} // namespace stet
