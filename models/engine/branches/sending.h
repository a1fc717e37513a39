#pragma once

#include "engine/commit/message.h"
#include "engine/commit/request.h"
#include "engine/commit/upstream.h"

#include <QUrl>

// What the window needs to take a branch to its pull request. Stet holds no credentials: it runs the user's git.
namespace stet {

/// The current branch, and the choices of a commit dialog.
struct Branches {
    Head head;
    /// How many commits of Stet's the branch ends in.
    int ownCommits = 0;
    /// The base before its last rebase.
    ObjectId formerBase;
    /// For a new branch: the upstream's branch where that holds all of this one's history but Stet's commits.
    QString proposedBase;
    /// Local and remote branches, the latest first.
    QStringList revisions;
};

Branches branchesOf(const Repository &repository);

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

/// Any local branch. Throws Error if the target is the base branch, or RemoteFailure.
PushOutcome push(const Repository &repository, const PushRequest &request, const CommitObserver &observer = {});

/// With the title and the summary filled in. Empty on a host that Stet does not know.
QUrl pullRequestPageOf(const Repository &repository, const Head &branch, const RemoteBranch &pushed);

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

bool fitsInAddress(const QString &body);
/// On GitHub, GitLab or Gitea.
QUrl comparePageOf(const PullRequest &request);

} // namespace stet
