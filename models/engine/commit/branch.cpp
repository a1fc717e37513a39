#include "engine/commit/branch.h"

#include "engine/base/error.h"

namespace stet {

OwnBranch::OwnBranch(const Ledger &ledger, const ObjectId &tip, const ObjectId &since) : bottom(tip), m_since(since)
{
    while (!bottom.empty()) {
        const LedgerEntry *entry = ledger.find(bottom);
        if (!entry || isMerged(ledger.repository(), bottom, entry))
            break;
        commits.insert(commits.begin(), {bottom, ledger.repository().factsOf(bottom), *entry});
        bottom = commits.front().parent();
    }
}

OwnBranch OwnBranch::asFarAsKnown(const Repository &repository, const ObjectId &tip, const ObjectId &since)
try {
    return {Ledger(repository), tip, since};
} catch (const Error &) {
    OwnBranch none(Ledger(repository), {});
    none.bottom = tip;
    return none;
}

bool OwnBranch::isMerged(const Repository &repository, const ObjectId &commit, const LedgerEntry *entry) const
{
    if (!m_since.empty())
        return repository.isAncestor(commit, m_since);
    const auto holds
        = [&](const QString &name) { return !name.isEmpty() && repository.isAncestor(commit, name.toStdString()); };
    return holds(base()) || (entry && holds(entry->base));
}

std::vector<OwnCommit> OwnBranch::findBuriedCommits(const Ledger &ledger) const
{
    // Without `since`, nothing says how far down the branch goes, so the search is short.
    const int mostCommitsOfOthers = m_since.empty() ? 30 : 1000;
    const Repository &repository = ledger.repository();
    std::vector<OwnCommit> found;
    ObjectId commit = bottom;
    int commitsOfOthers = 0;
    while (commitsOfOthers < mostCommitsOfOthers && repository.hasObject(commit)) {
        const LedgerEntry *entry = ledger.find(commit);
        const CommitFacts facts = repository.factsOf(commit);
        if (facts.parents.empty() || isMerged(repository, commit, entry))
            break;
        if (entry)
            found.insert(found.begin(), {commit, facts, *entry});
        else
            ++commitsOfOthers;
        commit = facts.parents[0];
        const bool hasReachedBase = !found.empty() && found.front().entry.baseCommit == commit;
        if (hasReachedBase && m_since.empty())
            break;
    }
    return found;
}

Batch fixesOf(const std::vector<OwnCommit> &commits)
{
    std::vector<Batch> rounds;
    for (const OwnCommit &commit : commits)
        std::ranges::copy(commit.entry.rounds, std::back_inserter(rounds));
    return merged(rounds);
}

QString describeCommit(const Repository &repository, const ObjectId &commit)
{
    return shortened(commit) + " “" + printable(repository.factsOf(commit).subject().toStdString()) + "”";
}

} // namespace stet
