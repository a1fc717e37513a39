#include "engine/commit/upstream.h"

#include "engine/git/references.h"

namespace stet {

namespace {

QString defaultBranchOf(const Repository &repository, const QString &remote)
{
    const QString prefix = "refs/remotes/" + remote + '/';
    return toQString(trimmed(run(repository.git({"symbolic-ref", "-q", prefix + "HEAD"})).output)).mid(prefix.size());
}

} // namespace

RemoteBranch remoteBranchOf(const Repository &repository, const QString &base)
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

QStringList baseNamesOf(const Ledger &ledger, const QString &base, const QString &branch)
{
    const Repository &repository = ledger.repository();
    QStringList names{base, remoteBranchOf(repository, base).name, "main", "master"};
    for (const QString &remote : remotesOf(repository))
        names << defaultBranchOf(repository, remote);
    // With no base, the fixes may have been committed straight onto a copy of one of the project's branches.
    const RemoteBranch tracked = remoteBranchOf(repository, branch);
    if (base.isEmpty() && !tracked.remote.isEmpty()) {
        const ObjectId tip = repository.resolve(("refs/remotes/" + tracked.remote + '/' + tracked.name).toStdString());
        if (OwnBranch(ledger, tip).commits.empty())
            names << tracked.name;
    }
    return names;
}

QString upstreamHolding(const Repository &repository, const QString &base, const ObjectId &commit)
{
    const RemoteBranch named = remoteBranchOf(repository, base);
    // A bare commit follows no branch, so the project's default one stands in.
    const bool isBare = base.isEmpty() || repository.resolve(base.toStdString()) == base.toStdString();
    // By custom, a fork is origin, and the project that it is a fork of is upstream.
    for (const QString &remote : {QString("upstream"), named.remote, QString("origin")}) {
        const bool namesThirdRemote
            = remote == "upstream" && !named.remote.isEmpty() && named.remote != "origin" && named.remote != remote;
        const RemoteBranch candidate{remote, isBare ? defaultBranchOf(repository, remote) : named.name};
        const bool isUsable = !namesThirdRemote && !remote.isEmpty() && !candidate.name.isEmpty();
        if (isUsable && repository.isAncestor(commit, "refs/remotes/" + candidate.label().toStdString()))
            return candidate.label();
    }
    return {};
}

bool wasPushedAs(const Ledger &ledger, const QString &branch, const RemoteBranch &target)
{
    const Repository &repository = ledger.repository();
    return std::ranges::any_of(commitsPushedTo(repository, target.label()), [&](const ObjectId &commit) {
        return ledger.find(commit) && branchOnceHad(repository, referenceOf(branch), commit);
    });
}

bool isBranchOfFixes(const Ledger &ledger, const QString &name)
{
    const ObjectId tip = name.isEmpty() ? ObjectId() : ledger.repository().resolve(referenceOf(name));
    return !tip.empty() && ledger.find(tip) && !baseNamesOf(ledger, {}, name).contains(name);
}

QString upstreamBaseOf(const Ledger &ledger, const QString &branch, const OwnBranch &own)
{
    const Repository &repository = ledger.repository();
    // A branch that is stacked on another branch of fixes follows the local state of that one.
    if (isBranchOfFixes(ledger, own.base()))
        return own.base();

    // Fixes that were committed straight onto a branch follow what that tracks, unless it is their own pushed copy.
    const RemoteBranch tracked = remoteBranchOf(repository, branch);
    const bool tracksOther
        = !tracked.remote.isEmpty() && tracked.name != branch && !wasPushedAs(ledger, branch, tracked);
    const bool followsTracked
        = own.base().isEmpty() && (tracksOther || baseNamesOf(ledger, {}, branch).contains(branch));
    QString upstream = upstreamHolding(repository, followsTracked ? branch : own.base(), own.bottom);
    if (!upstream.isEmpty())
        return upstream;

    // A base that is gone, or is a bare commit, gives the branch nothing to follow.
    const ObjectId commit = repository.resolve(own.base().toStdString());
    return commit.empty() || toQString(commit) == own.base() ? QString() : own.base();
}

} // namespace stet
