#include "engine/branches/sending.h"

#include "engine/commit/branch.h"
#include "engine/git/references.h"

namespace stet {

Branches branchesOf(const Repository &repository)
{
    Branches branches{.head = repository.head(),
                      .revisions = referencesBelow(repository, {"refs/heads", "refs/remotes"})};
    const QString name = branches.head.branch();
    const OwnBranch own(repository, branches.head.commit);
    branches.ownCommits = int(own.commits.size());
    if (own.commits.empty()) {
        branches.proposedBase = upstreamHolding(repository, name, branches.head.commit);
    } else {
        // A second pull request is not to hold the first.
        branches.formerBase = own.commits.back().entry.formerBase;
        const QString upstream = upstreamBaseOf(repository, name, own);
        branches.proposedBase = upstream.isEmpty() ? own.base() : upstream;
    }
    if (branches.proposedBase.isEmpty())
        branches.proposedBase = "HEAD";
    return branches;
}

void switchTo(const Repository &repository, const QString &branch)
{
    outputOf(repository.git({"switch", "--no-guess", "--no-overwrite-ignore", "--quiet", "--", branch}));
}

} // namespace stet
