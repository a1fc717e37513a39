#include "engine/branches/remote.h"

#include <QRegularExpression>

namespace stet {

namespace {

/// Only gives this file's messages their translation context.
class Remote {
    Q_DECLARE_TR_FUNCTIONS(Remote)
};

struct KnownFailure {
    /// A regular expression for what git, ssh or a forge prints.
    const char *pattern;
    /// The explanation for the user, in which %1 is the remote's name.
    const char *sentence;
};

/// The first pattern that matches is used, so the more specific ones come first.
constexpr std::array knownFailures{
    KnownFailure{
        "Host key verification failed",
        QT_TRANSLATE_NOOP(
            "Remote",
            "ssh does not know or trust the host of %1. Connect to it once in a terminal, and check its key.")},
    KnownFailure{
        R"(Permission denied \(publickey)",
        QT_TRANSLATE_NOOP(
            "Remote", "%1 did not accept your SSH key. Load it with “ssh-add”, and check that your account has it.")},
    KnownFailure{
        "could not read (Username|Password)|Authentication failed|Invalid username|error: 401",
        QT_TRANSLATE_NOOP(
            "Remote",
            "%1 wants you to sign in, and git has no valid password or token. Set up a credential helper, or use an SSH address.")},
    KnownFailure{
        "Permission to .* denied|error: 403|not allowed to push|insufficient permission|Write access .* not granted",
        QT_TRANSLATE_NOOP("Remote", "You may not write to %1. Choose your own fork as the remote.")},
    KnownFailure{
        "does not appear to be a git repository|[Rr]epository .*not found|could not be found",
        QT_TRANSLATE_NOOP(
            "Remote",
            "There is no repository at the address of %1, or you may not see it. Check the address, and that your fork exists.")},
    KnownFailure{
        "Could not resolve|Connection (refused|timed out|reset|closed)|Failed to connect|unreachable|unable to access",
        QT_TRANSLATE_NOOP("Remote", "%1 cannot be reached. Check your connection, and try again.")},
    KnownFailure{
        "shallow update not allowed",
        QT_TRANSLATE_NOOP(
            "Remote",
            "%1 lacks history that this shallow clone lacks too. Run “git fetch --unshallow”, and try again.")},
    KnownFailure{R"(protected branch|denying non-fast-forward|rejected\] \(non-fast-forward)",
                 QT_TRANSLATE_NOOP("Remote", "%1 protects this branch. Push it under another name.")},
    KnownFailure{
        R"(\[remote rejected\])",
        QT_TRANSLATE_NOOP(
            "Remote", "%1 has refused the push by a rule of its own. The details name it; mend that, and push again.")},
    // Git prints a status line for each ref that it has tried to send. If there is none, the push was stopped before
    // that, by the pre-push hook.
    KnownFailure{
        R"(\A(?![\s\S]*^[!=*+ ]\t)[\s\S]*failed to push some refs)",
        QT_TRANSLATE_NOOP(
            "Remote",
            "Your pre-push hook has stopped the push to %1. The details have its output; mend that, and push again.")},
};

} // namespace

RemoteFailure RemoteFailure::of(const QString &remote, const QString &gitsOutput)
{
    for (const auto &[pattern, sentence] : knownFailures) {
        if (gitsOutput.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption)))
            return {Remote::tr(sentence).arg(remote), gitsOutput};
    }
    return {Remote::tr("Git could not finish with %1. The details have its own words.").arg(remote), gitsOutput};
}

QString RemoteFailure::foreignCommitsMessage(const QString &remoteBranch)
{
    return Remote::tr("%1 holds commits that you have not had on this branch, so it is left as it is. Take them in "
                      "with git, or push under another name.")
        .arg(remoteBranch);
}

Command remoteGit(const Repository &repository, const QStringList &arguments, const CommitObserver &observer)
{
    Command command = repository.git(arguments);
    // Git has to answer in English, because knownFailures matches its English messages.
    command.environment += Environment{{"GIT_TERMINAL_PROMPT", "0"}, {"LANGUAGE", "en"}};
    command.stop = observer.stop;
    return command;
}

std::string outputOfRemote(const Command &command, const QString &remote)
{
    CommandResult result = run(command);
    if (!result.succeeded)
        throw RemoteFailure::of(remote, toQString(result.output) + result.errors);
    return std::move(result.output);
}

void fetch(const Repository &repository, const QStringList &remotes, const CommitObserver &observer)
{
    // Matches the last "(12/345)" in git's progress output.
    static const QRegularExpression counts(R"(\((\d+)/(\d+)\)[^(]*$)");
    std::optional<RemoteFailure> firstFailure;
    for (const QString &remote : remotes) {
        observer.onStep(Remote::tr("Fetching %1").arg(remote));
        Command command = remoteGit(repository, {"fetch", "--progress", "--", remote}, observer);
        command.onOutput = [&](const QString &output) {
            if (const QRegularExpressionMatch match = counts.match(output); match.hasMatch())
                observer.onProgress(match.captured(1).toUInt(), match.captured(2).toUInt());
        };
        const CommandResult result = run(command);
        if (!result.succeeded && !firstFailure)
            firstFailure = RemoteFailure::of(remote, toQString(result.output));
    }
    if (firstFailure)
        throw RemoteFailure(*firstFailure);
}

} // namespace stet
