#pragma once

#include "engine/commit/message.h"
#include "engine/commit/request.h"

#include <QUrl>

// What the window needs to take a branch to its pull request. Stet holds no credentials: it runs the user's git.
namespace stet {

/// A local branch that ends in commits of Stet's.
struct BranchOverview {
    QString name;
    /// Empty unless Stet has made or rebased it.
    QString base;
    /// The base before its last rebase.
    ObjectId formerBase;
    /// The oldest first.
    QStringList subjects;
    std::vector<Correction> corrections;

    /// Such as "fix-typos, 3 commits on origin/main".
    QString description() const;
};

struct Branches {
    Head head;
    /// The current branch first, if it is one of them.
    std::vector<BranchOverview> own;
    /// Local and remote branches, the latest first.
    QStringList revisions;
    QStringList remotes;
    /// The one that `git push` would take.
    QString pushRemote;

    const BranchOverview *current() const
    {
        return !own.empty() && own[0].name == head.branch() ? own.data() : nullptr;
    }
};

enum class Overview : std::uint8_t { OfCurrentBranch, OfRecentBranches };
Branches branchesOf(const Repository &repository, Overview overview);

/// `git switch`, which refuses if uncommitted work would be lost.
void switchTo(const Repository &repository, const QString &branch);

struct PushRequest {
    /// As the user saw it.
    Head head;
    QString remote;
    QString branch;
    /// Replaces the remote's branch if that holds only what the local one once held.
    bool withLease = false;
    /// The user has seen which commits of their own go along.
    bool withUsersCommits = false;
};

/// Commits that Stet has not made, and that are not public yet.
struct UsersCommits {
    int count = 0;
    /// The latest of them, each by its id and subject.
    QStringList listed;
};

struct PushOutcome {
    /// The remote's branch holds commits that this one lacks, as after a rewrite. Nothing was pushed.
    bool needsLease = false;
    /// If there are any, nothing was pushed.
    UsersCommits usersCommits;
    /// Where the pull request is opened; empty on a host that Stet does not know.
    QUrl comparePage;
};

/// Throws Error if the target is the base branch, or with git's own words.
PushOutcome push(const Repository &repository, const PushRequest &request, const CommitObserver &observer = {});

struct PullRequest {
    /// The addresses of two remotes, as git takes them.
    QString fork;
    QString upstream;
    QString branch;
    /// Empty for the project's default.
    QString baseBranch;
    QString title;
    QString body;
};

/// On GitHub, GitLab or Gitea.
QUrl comparePageOf(const PullRequest &request);

} // namespace stet
