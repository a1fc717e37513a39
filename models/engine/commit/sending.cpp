#include "engine/commit/sending.h"

#include "engine/commit/branch.h"
#include "engine/git/references.h"

namespace stet {

namespace {

class Sending {
    Q_DECLARE_TR_FUNCTIONS(Sending)
};

} // namespace

QString BranchOverview::description() const
{
    const QString shown = name.isEmpty() ? "HEAD" : printable(name.toStdString());
    if (base.isEmpty())
        return Sending::tr("%1, %n commit(s) by Stet", nullptr, int(subjects.size())).arg(shown);
    const bool isCommitId = base.size() == qsizetype(hashOf("").size()) && !base.contains('/');
    return Sending::tr("%1, %n commit(s) on %2", nullptr, int(subjects.size()))
        .arg(shown, isCommitId ? shortened(base.toStdString()) : printable(base.toStdString()));
}

Branches branchesOf(const Repository &repository, Overview overview)
{
    constexpr qsizetype mostLookedAt = 40;
    Branches branches{.head = repository.head(),
                      .revisions = referencesBelow(repository, {"refs/heads", "refs/remotes"}),
                      .remotes = remotesOf(repository)};
    const QString current = branches.head.branch();
    QStringList names{current};
    if (overview == Overview::OfRecentBranches)
        names += referencesBelow(repository, {"refs/heads"}).mid(0, mostLookedAt);
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        const OwnBranch own(repository, name == current ? branches.head.commit : repository.resolve(referenceOf(name)));
        if (own.commits.empty())
            continue;
        BranchOverview &branch = branches.own.emplace_back(name, own.base(), own.commits.back().entry.formerBase);
        for (const OwnCommit &commit : own.commits)
            branch.subjects << printable(commit.facts.subject().toStdString());
        branch.corrections = correctionsOf(fixesOf(own.commits));
    }
    for (const QString &remote :
         {repository.setting("branch." + current + ".pushRemote"), repository.setting("remote.pushDefault"),
          repository.setting("branch." + current + ".remote"), QString("origin"), branches.remotes.value(0)}) {
        if (branches.pushRemote.isEmpty() && branches.remotes.contains(remote))
            branches.pushRemote = remote;
    }
    return branches;
}

void switchTo(const Repository &repository, const QString &branch)
{
    outputOf(repository.git({"switch", "--no-guess", "--no-overwrite-ignore", "--quiet", "--", branch}));
}

} // namespace stet
