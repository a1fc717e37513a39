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

QStringList baseNamesOf(const Repository &repository, const QString &base, const QString &branch)
{
    QStringList names{base, remoteBranchOf(repository, base).name, "main", "master"};
    for (const QString &remote : remotesOf(repository))
        names << defaultBranchOf(repository, remote);
    // Fixes that were committed straight onto a branch of the project's.
    if (const RemoteBranch tracked = remoteBranchOf(repository, branch); base.isEmpty() && !tracked.remote.isEmpty()) {
        const ObjectId tip = repository.resolve(("refs/remotes/" + tracked.remote + '/' + tracked.name).toStdString());
        if (OwnBranch(repository, tip).commits.empty())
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
        const bool isOtherRemotes
            = remote == "upstream" && !named.remote.isEmpty() && named.remote != "origin" && named.remote != remote;
        const RemoteBranch candidate{remote, isBare ? defaultBranchOf(repository, remote) : named.name};
        if (!isOtherRemotes && !remote.isEmpty() && !candidate.name.isEmpty()
            && repository.isPartOf(commit, "refs/remotes/" + candidate.label().toStdString()))
            return candidate.label();
    }
    return {};
}

QString upstreamBaseOf(const Repository &repository, const QString &branch, const OwnBranch &own)
{
    // Fixes that were committed straight onto a branch of the project's follow that branch.
    const bool isProjects = own.base().isEmpty() && baseNamesOf(repository, {}, branch).contains(branch);
    if (QString upstream = upstreamHolding(repository, isProjects ? branch : own.base(), own.bottom);
        !upstream.isEmpty())
        return upstream;
    const ObjectId commit = repository.resolve(own.base().toStdString());
    return commit.empty() || toQString(commit) == own.base() ? QString() : own.base();
}

} // namespace stet
