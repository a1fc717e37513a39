#pragma once

#include "engine/commit/request.h"
#include "engine/git/repository.h"

// Runs the user's git against a remote, and explains in plain words why a fetch or a push has failed.
namespace stet {

/// A failed fetch or push. Its message says why it failed and what the user can do.
class RemoteFailure : public Error {
public:
    RemoteFailure(const QString &message, QString gitsOutput) : Error(message), details(std::move(gitsOutput)) {}
    /// Chooses the message by what git has printed.
    static RemoteFailure of(const QString &remote, const QString &gitsOutput);
    /// Returns the message for a push that would overwrite commits which the local branch has never had.
    static QString foreignCommitsMessage(const QString &remoteBranch);

    /// Git's own output.
    QString details;
};

/// Returns a git command that the observer can cancel, and that never prompts on a terminal.
Command remoteGit(const Repository &repository, const QStringList &arguments, const CommitObserver &observer);
/// Throws RemoteFailure or Cancelled.
std::string outputOfRemote(const Command &command, const QString &remote);

/// Tries each remote, and then throws the first RemoteFailure. Changes no local branch and no file.
void fetch(const Repository &repository, const QStringList &remotes, const CommitObserver &observer);

} // namespace stet
