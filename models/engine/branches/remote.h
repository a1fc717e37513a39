#pragma once

#include "engine/commit/request.h"
#include "engine/git/repository.h"

// Talking to a remote through the user's git, and saying in plain words why that has failed.
namespace stet {

/// Its message says why, and what to do.
class RemoteFailure : public Error {
public:
    RemoteFailure(const QString &message, QString gitsOutput) : Error(message), details(std::move(gitsOutput)) {}
    static RemoteFailure of(const QString &remote, const QString &gitsOutput);
    static QString holdsOthers(const QString &remoteBranch);

    QString details;
};

/// Git, which can be cancelled and cannot ask on a terminal.
Command remoteGit(const Repository &repository, const QStringList &arguments, const CommitObserver &observer);
/// Throws RemoteFailure or Cancelled.
std::string outputOfRemote(const Command &command, const QString &remote);

/// Tries each remote, and then throws the first RemoteFailure. Changes no local branch and no file.
void fetch(const Repository &repository, const QStringList &remotes, const CommitObserver &observer);

} // namespace stet
