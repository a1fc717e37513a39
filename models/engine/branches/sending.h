#pragma once

#include "engine/commit/message.h"
#include "engine/commit/request.h"
#include "engine/commit/upstream.h"

#include <QUrl>

// What the window needs to take a branch to its pull request. Stet holds no credentials: it runs the user's git.
namespace stet {

/// The current branch, and the bases that the commit dialog offers for a new one.
struct Branches {
    Head head;
    /// Stet has made the last commit, which can therefore be amended.
    bool endsInOwnCommit = false;
    /// The commit that the branch stood on before Stet last rebased it.
    ObjectId formerBase;
    /// The base to propose for a new branch. It is the project's remote branch if that holds all of the current
    /// branch's history but for Stet's commits.
    QString proposedBase;
    /// All local and remote branches, the one with the latest commit first.
    QStringList revisions;
};

Branches branchesOf(const Repository &repository);

/// Runs `git switch`, which refuses if uncommitted work would be lost.
void switchTo(const Repository &repository, const QString &branch);

struct PushRequest {
    /// The local branch as the user saw it. Nothing is pushed if it has moved since.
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
    /// The id and subject of the latest ones.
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

/// Pushes any local branch, current or not. Throws Error if the target is the base branch, or RemoteFailure.
PushOutcome push(const Repository &repository, const PushRequest &request, const CommitObserver &observer = {});

/// Returns the page that opens a pull request, with the title and the summary filled in. The address is empty on a
/// host that Stet does not know.
QUrl pullRequestPageOf(const Repository &repository, const Head &branch, const RemoteBranch &pushed);

struct PullRequest {
    /// The addresses of two remotes, as git takes them.
    QString fork;
    QString upstream;
    QString branch;
    /// If this is empty, the host takes the project's default branch.
    QString baseBranch;
    QString title;
    QString body;
};

bool fitsInAddress(const QString &body);
/// Knows the addresses of GitHub, GitLab and Gitea, and returns an empty one for any other host.
QUrl comparePageOf(const PullRequest &request);

} // namespace stet
