#include "engine/branches/sending.h"

#include "engine/commit/branch.h"
#include "engine/git/references.h"

namespace stet {

Branches branchesOf(const Repository &repository)
{
    Branches branches{.head = repository.head(),
                      .revisions = referencesBelow(repository, {"refs/heads", "refs/remotes"})};
    const QString name = branches.head.branch();
    const Ledger ledger(repository);
    const OwnBranch own(ledger, branches.head.commit);
    branches.endsInOwnCommit = !own.commits.empty();
    if (own.commits.empty()) {
        branches.proposedBase = upstreamHolding(repository, name, branches.head.commit);
    } else {
        branches.formerBase = own.commits.back().entry.formerBase;
        // A new branch starts below Stet's commits, so that a second pull request does not hold the first.
        const QString upstream = upstreamBaseOf(ledger, name, own);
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
