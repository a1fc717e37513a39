#include "engine/commit/branch.h"

#include "engine/base/error.h"

namespace stet {

OwnBranch::OwnBranch(const Repository &repository, const ObjectId &tip, const ObjectId &since)
    : bottom(tip)
    , m_since(since)
{
    while (!bottom.empty()) {
        std::optional<LedgerEntry> entry = findInLedger(repository, bottom);
        if (!entry || isMerged(repository, bottom, &*entry))
            break;
        commits.insert(commits.begin(), {bottom, repository.factsOf(bottom), *std::move(entry)});
        bottom = commits.front().parent();
    }
}

OwnBranch OwnBranch::asFarAsKnown(const Repository &repository, const ObjectId &tip, const ObjectId &since)
try {
    return {repository, tip, since};
} catch (const Error &) {
    OwnBranch none(repository, {});
    none.bottom = tip;
    return none;
}

bool OwnBranch::isMerged(const Repository &repository, const ObjectId &commit, const LedgerEntry *entry) const
{
    if (!m_since.empty())
        return repository.isPartOf(commit, m_since);
    const auto holds
        = [&](const QString &name) { return !name.isEmpty() && repository.isPartOf(commit, name.toStdString()); };
    return holds(base()) || (entry && holds(entry->base));
}

std::vector<OwnCommit> OwnBranch::buried(const Repository &repository) const
{
    const int mostOthers = m_since.empty() ? 30 : 1000;
    std::vector<OwnCommit> found;
    ObjectId commit = bottom;
    for (int others = 0; others < mostOthers && repository.hasObject(commit);) {
        std::optional<LedgerEntry> entry = findInLedger(repository, commit);
        const CommitFacts facts = repository.factsOf(commit);
        if (facts.parents.empty() || isMerged(repository, commit, entry ? &*entry : nullptr))
            break;
        if (entry)
            found.insert(found.begin(), {commit, facts, *std::move(entry)});
        else
            ++others;
        if (!found.empty() && found.front().entry.baseCommit == facts.parents[0] && m_since.empty())
            break;
        commit = facts.parents[0];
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
