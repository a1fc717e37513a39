#include "engine/branches/remote.h"
#include "engine/branches/sending.h"
#include "engine/branches/summary.h"
#include "engine/commit/upstream.h"
#include "engine/git/references.h"

#include <QRegularExpression>

namespace stet {

namespace {

class Pushing {
    Q_DECLARE_TR_FUNCTIONS(Pushing)
};

/// Returns the commit that a forced push would replace, as a dry run reports it. Returns nothing if the push needs no
/// force.
ObjectId tipToBeReplaced(const Repository &repository, const QStringList &destination, const CommitObserver &observer)
{
    const QStringList trial{"-c",          "core.abbrev=no",   "push",
                            "--dry-run",   "--force",          "--porcelain",
                            "--no-verify", "--no-follow-tags", "--recurse-submodules=no"};
    static const QRegularExpression forced(R"(^\+\t\S+\t([0-9a-f]+)\.\.\.)", QRegularExpression::MultilineOption);
    return forced.match(toQString(outputOfRemote(remoteGit(repository, trial + destination, observer), destination[1])))
        .captured(1)
        .toStdString();
}

/// Returns the user's commits below Stet's that a push to the remote would make public.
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
    // The address is read as it is written, since `insteadOf` may lead to a mirror that has no web pages.
    const QString pushed = repository.setting("remote." + remote + ".pushurl");
    return pushed.isEmpty() ? repository.setting("remote." + remote + ".url") : pushed;
}

} // namespace

PushOutcome push(const Repository &repository, const PushRequest &request, const CommitObserver &observer)
{
    const Head &head = request.head;
    if (repository.resolve(head.name()) != head.commit)
        throw PlanOutdated(Pushing::tr("The branch has moved since it was shown, so nothing was pushed."));
    const Ledger ledger(repository);
    const OwnBranch own(ledger, head.commit);
    if (own.commits.empty() || head.reference.empty())
        throw Error(Pushing::tr("Stet pushes only a branch that ends in commits of its own."));
    if (!remotesOf(repository).contains(request.remote))
        throw Error(Pushing::tr("There is no remote “%1”. Add your fork with “git remote add”.").arg(request.remote));
    const QString target = "refs/heads/" + request.branch;
    if (!run(repository.git({"check-ref-format", target})).succeeded)
        throw Error(Repository::tr("“%1” is not a valid name for a branch.").arg(request.branch));
    if (baseNamesOf(ledger, own.base(), head.branch()).contains(request.branch))
        throw Error(Pushing::tr("%1 is a base branch, and Stet does not push to one. Choose another name.")
                        .arg(request.branch));

    if (!request.withUsersCommits) {
        if (UsersCommits commits = usersCommitsFor(repository, own, request.remote, observer); commits.count > 0)
            return {.usersCommits = std::move(commits)};
    }

    const QStringList destination{"--", request.remote, toQString(head.reference) + ':' + target};
    QStringList arguments{"push", "--porcelain", "--no-follow-tags"};
    // A forced push may only replace what this branch once had. Git's --force-if-includes cannot check that, since it
    // reads the reflog of the local branch with the target's name, which may be another branch.
    const ObjectId replaced = request.withLease ? tipToBeReplaced(repository, destination, observer) : "";
    if (!replaced.empty()) {
        if (!branchOnceHad(repository, head.reference, replaced))
            throw Error(RemoteFailure::foreignCommitsMessage(request.remote + '/' + request.branch));
        arguments << "--force-with-lease=" + target + ':' + toQString(replaced);
    }
    Command command = remoteGit(repository, arguments + destination, observer);
    command.onOutput = observer.onOutput;
    const CommandResult result = run(command);
    if (!result.succeeded) {
        if (!request.withLease && result.output.contains("[rejected] (non-fast-forward)"))
            return {.needsLease = true};
        if (result.output.contains("[rejected]"))
            throw RemoteFailure(RemoteFailure::foreignCommitsMessage(request.remote + '/' + request.branch),
                                toQString(result.output));
        throw RemoteFailure::of(request.remote, toQString(result.output));
    }
    notePush(repository, head.commit, request.remote + '/' + request.branch);
    return {.comparePage = pullRequestPageOf(repository, head, {request.remote, request.branch})};
}

QUrl pullRequestPageOf(const Repository &repository, const Head &branch, const RemoteBranch &pushed)
{
    const Ledger ledger(repository);
    const OwnBranch own(ledger, branch.commit);
    const RemoteBranch base = remoteBranchOf(repository, upstreamBaseOf(ledger, branch.branch(), own));
    const Summary summary = Summary::ofBranch(repository, branch);
    const QString fork = addressOf(repository, pushed.remote);
    const QString upstream = base.remote.isEmpty() ? QString() : repository.setting("remote." + base.remote + ".url");
    const QString title = own.commits.size() == 1
        ? own.commits[0].facts.subject()
        : MessageWriter(repository.recentSubjects(MessageWriter::subjectsWanted))
              .messageFor(merged({{}, fixesOf(own.commits)}))
              .section('\n', 0, 0);
    // Shorter tables leave room in the address for the rest of the template.
    std::size_t rows = Summary::usualRows;
    while (rows > 1 && !fitsInAddress(summary.markdown(rows)))
        rows = rows * 2 / 3;
    return comparePageOf(
        {fork, upstream.isEmpty() ? fork : upstream, pushed.name, base.name, title, summary.markdown(rows)});
}

} // namespace stet
