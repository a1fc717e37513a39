#include "engine/commit/sending.h"
#include "engine/commit/summary.h"
#include "engine/git/references.h"

#include <QRegularExpression>

namespace stet {

namespace {

class Pushing {
    Q_DECLARE_TR_FUNCTIONS(Pushing)
};

/// Git, for talking to a remote: it cannot ask on a terminal, and can be cancelled.
Command remoteGit(const Repository &repository, const QStringList &arguments, const CommitObserver &observer)
{
    Command command = repository.git(arguments);
    command.environment.emplace_back("GIT_TERMINAL_PROMPT", "0");
    command.stop = observer.stop;
    return command;
}

struct RemoteBranch {
    /// Empty if it is not known.
    QString remote;
    QString name;
};

/// Where the base lives, whether it is named as origin/main or as a local branch.
RemoteBranch upstreamOf(const Repository &repository, const QString &base)
{
    if (!repository.resolve(referenceOf(base)).empty()) {
        const QString tracked = repository.setting("branch." + base + ".merge").section('/', 2);
        return {repository.setting("branch." + base + ".remote"), tracked.isEmpty() ? base : tracked};
    }
    for (const QString &remote : remotesOf(repository)) {
        if (base.startsWith(remote + '/'))
            return {remote, base.sliced(remote.size() + 1)};
    }
    return {};
}

/// The names that a pull request's own branch must not have.
QStringList baseNamesOf(const Repository &repository, const QString &base, const QString &branch)
{
    QStringList names{base, upstreamOf(repository, base).name, "main", "master"};
    for (const QString &remote : remotesOf(repository)) {
        const Command defaultBranch = repository.git({"symbolic-ref", "-q", "refs/remotes/" + remote + "/HEAD"});
        names << toQString(trimmed(run(defaultBranch).output)).mid(("refs/remotes/" + remote + '/').size());
    }
    // Fixes that were committed straight onto a branch of the project's.
    if (const RemoteBranch tracked = upstreamOf(repository, branch); base.isEmpty() && !tracked.remote.isEmpty()) {
        const ObjectId tip = repository.resolve(("refs/remotes/" + tracked.remote + '/' + tracked.name).toStdString());
        if (OwnBranch(repository, tip).commits.empty())
            names << tracked.name;
    }
    return names;
}

/// What the remote's branch holds now, by git's own account of a push that is not made. Empty if that would lose
/// nothing.
ObjectId tipToBeReplaced(const Repository &repository, const QStringList &destination, const CommitObserver &observer)
{
    const QStringList trial{"-c",          "core.abbrev=no",   "push",
                            "--dry-run",   "--force",          "--porcelain",
                            "--no-verify", "--no-follow-tags", "--recurse-submodules=no"};
    static const QRegularExpression forced(R"(^\+\t\S+\t([0-9a-f]+)\.\.\.)", QRegularExpression::MultilineOption);
    return forced.match(toQString(outputOf(remoteGit(repository, trial + destination, observer))))
        .captured(1)
        .toStdString();
}

/// Whether the commit is in the history of some state that the branch's reflog knows.
bool branchOnceHad(const Repository &repository, const std::string &reference, const ObjectId &commit)
{
    const std::string states
        = outputOf(repository.inertGit({"rev-list", "--walk-reflogs", toQString(reference), "--"}));
    std::string range = commit + '\n';
    for (const std::string_view state : split(states, '\n'))
        range.append("^").append(state).push_back('\n');
    return repository.hasObject(commit)
        && outputOf(repository.inertGit({"rev-list", "--max-count=1", "--stdin"}, range)).empty();
}

/// The commits below Stet's that a push to the remote would make public.
UsersCommits usersCommitsFor(const Repository &repository, const OwnBranch &own, const QString &remote,
                             const CommitObserver &observer)
{
    constexpr qsizetype mostListed = 200;
    // What a project's default branch or the base's remote holds is public, though a fork may lack it yet.
    QStringList arguments{"rev-list",
                          toQString(own.bottom),
                          "--not",
                          "--remotes=" + remote,
                          "--glob=refs/stet-pushed/" + remote,
                          "--remotes=*/HEAD",
                          "--remotes=*/main",
                          "--remotes=*/master"};
    if (const QString baseRemote = own.base().section('/', 0, 0);
        repository.resolve(referenceOf(own.base())).empty() && remotesOf(repository).contains(baseRemote))
        arguments << "--remotes=" + baseRemote;
    std::string listing = outputOf(repository.inertGit(arguments + QStringList{"--"}));
    if (!listing.empty()) {
        // The remote may hold more than has been fetched from it.
        const std::string branches
            = run(remoteGit(repository, {"ls-remote", "--heads", "--", remote}, observer)).output;
        for (const std::string_view row : split(branches, '\n')) {
            if (const ObjectId tip(row.substr(0, row.find('\t'))); repository.hasObject(tip))
                arguments << toQString(tip);
        }
        listing = outputOf(repository.inertGit(arguments << "--"));
    }
    UsersCommits commits;
    for (const std::string_view id : split(listing, '\n')) {
        if (++commits.count <= mostListed)
            commits.listed << describeCommit(repository, ObjectId(id));
    }
    return commits;
}

QString addressOf(const Repository &repository, const QString &remote)
{
    // As it is written: `insteadOf` may lead to a mirror, which has no pages.
    const QString pushed = repository.setting("remote." + remote + ".pushurl");
    return pushed.isEmpty() ? repository.setting("remote." + remote + ".url") : pushed;
}

} // namespace

PushOutcome push(const Repository &repository, const PushRequest &request, const CommitObserver &observer)
{
    const Head &head = request.head;
    if (repository.head() != head)
        throw PlanOutdated(Pushing::tr("HEAD has moved since the branch was shown, so nothing was pushed."));
    const OwnBranch own(repository, head.commit);
    if (own.commits.empty() || head.reference.empty())
        throw Error(Pushing::tr("Stet pushes only a branch that ends in commits of its own."));
    if (!remotesOf(repository).contains(request.remote))
        throw Error(Pushing::tr("There is no remote “%1”. Add your fork with “git remote add”.").arg(request.remote));
    const QString target = "refs/heads/" + request.branch;
    if (!run(repository.git({"check-ref-format", target})).succeeded)
        throw Error(Repository::tr("“%1” is not a valid name for a branch.").arg(request.branch));
    if (baseNamesOf(repository, own.base(), head.branch()).contains(request.branch))
        throw Error(Pushing::tr("%1 is a base branch, and Stet does not push to one. Choose another name.")
                        .arg(request.branch));

    if (!request.withUsersCommits) {
        if (UsersCommits commits = usersCommitsFor(repository, own, request.remote, observer); commits.count > 0)
            return {.usersCommits = std::move(commits)};
    }

    const Error holdsOthers(Pushing::tr("%1 holds commits that you have not had on this branch, so nothing was pushed.")
                                .arg(request.remote + '/' + request.branch));
    const QStringList destination{"--", request.remote, toQString(head.reference) + ':' + target};
    QStringList arguments{"push", "--porcelain", "--no-follow-tags"};
    // Git's own --force-if-includes reads the reflog of the local branch that has the target's name, which may be
    // another.
    if (const ObjectId tip = request.withLease ? tipToBeReplaced(repository, destination, observer) : "";
        !tip.empty()) {
        if (!branchOnceHad(repository, head.reference, tip))
            throw Error(holdsOthers);
        arguments << "--force-with-lease=" + target + ':' + toQString(tip);
    }
    Command command = remoteGit(repository, arguments + destination, observer);
    command.onOutput = observer.onOutput;
    if (const CommandResult result = run(command); !result.succeeded) {
        if (!request.withLease && result.output.contains("[rejected] (non-fast-forward)"))
            return {.needsLease = true};
        throw result.output.contains("[rejected]") ? Error(holdsOthers)
                                                   : Error(Pushing::tr("Git could not push. Its output says why."));
    }
    notePush(repository, head.commit, request.remote + '/' + request.branch);
    const RemoteBranch base = upstreamOf(repository, own.base());
    const QString fork = addressOf(repository, request.remote);
    const QString upstream = base.remote.isEmpty() ? QString() : repository.setting("remote." + base.remote + ".url");
    const QString title = own.commits.size() == 1
        ? own.commits[0].facts.subject()
        : MessageWriter(repository.recentSubjects(MessageWriter::subjectsWanted))
              .messageFor(merged({{}, fixesOf(own.commits)}))
              .section('\n', 0, 0);
    return {.comparePage = comparePageOf({fork, upstream.isEmpty() ? fork : upstream, request.branch, base.name, title,
                                          summaryOfBranch(repository)})};
}

} // namespace stet
