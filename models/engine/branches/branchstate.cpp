#include "engine/branches/branchstate.h"

#include "engine/base/error.h"
#include "engine/commit/relocation.h"
#include "engine/git/references.h"
#include "engine/text/document.h"

#include <QFileInfo>

namespace stet {

namespace {

class BranchText {
    Q_DECLARE_TR_FUNCTIONS(BranchText)
};

/// Tells without a scan which fixes the base has made itself.
class UpstreamFixes {
public:
    UpstreamFixes(const Repository &repository, const QString &base)
        : m_repository(repository)
        , m_tree(repository.treeOf(repository.resolve(base.toStdString())))
    {
    }

    int countIn(const Batch &batch, const std::stop_token &stop)
    {
        const auto isMade = [&](const Fix &fix) {
            if (stop.stop_requested())
                throw Cancelled();
            return fateOf(fix) == Relocator::Result::AlreadyMade;
        };
        const auto isStillThere = [this](const Fix &end) { return fateOf(end) <= Relocator::Result::Reworded; };
        const auto isLinkMade = [&](const AcceptedLink &accepted) {
            const std::vector<Fix> ends = accepted.ends();
            const auto hasMoved = [&](const std::string &path) {
                return m_repository.entryIn(m_tree, pathAfterMoves(path, {&accepted.link})).mode != 0;
            };
            if (!accepted.link.movedPaths.empty())
                return std::ranges::all_of(accepted.link.movedPaths, hasMoved);
            return std::ranges::none_of(ends, isStillThere) && std::ranges::any_of(ends, isMade);
        };
        return int(std::ranges::count_if(batch.fixes, isMade) + std::ranges::count_if(batch.links, isLinkMade));
    }

private:
    Relocator::Result::Fate fateOf(const Fix &fix)
    {
        const ObjectId now = m_repository.entryIn(m_tree, fix.place.path()).id;
        if (!now.empty() && now == fix.blob)
            return Relocator::Result::SameLine;
        return m_relocators.try_emplace({fix.blob, now}, textOf(fix.blob), textOf(now)).first->second.find(fix).fate;
    }

    std::string_view textOf(const ObjectId &blob)
    {
        const auto [known, isNew] = m_documents.try_emplace(blob);
        if (isNew && m_repository.hasObject(blob))
            known->second = Document(m_repository.blob(blob));
        return known->second.text();
    }

    const Repository &m_repository;
    ObjectId m_tree;
    std::map<ObjectId, Document> m_documents;
    std::map<std::pair<ObjectId, ObjectId>, Relocator> m_relocators;
};

struct RemoteTip {
    RemoteBranch branch;
    ObjectId commit;
};

std::vector<RemoteTip> remoteTipsOf(const Repository &repository, const QStringList &remotes)
{
    const std::string listing = outputOf(repository.inertGit(
        {"for-each-ref", "--format=%(objectname) %(refname:lstrip=2)", "refs/remotes", "refs/stet-pushed"}));
    std::vector<RemoteTip> tips;
    for (const std::string_view line : split(listing, '\n')) {
        const QString name = toQString(line).section(' ', 1);
        for (const QString &remote : remotes) {
            if (name.startsWith(remote + '/') && name != remote + "/HEAD")
                tips.push_back({{remote, name.sliced(remote.size() + 1)}, ObjectId(line.substr(0, line.find(' ')))});
        }
    }
    return tips;
}

void findPush(const Repository &repository, const std::vector<RemoteTip> &tips, const QStringList &localNames,
              BranchState &branch)
{
    const QStringList baseNames = baseNamesOf(repository, branch.base, branch.name());
    branch.isProjects = baseNames.contains(branch.name());
    // A push under another name has left that at a state of the branch, which spares a look at every other remote
    // branch.
    const std::string states
        = run(repository.inertGit({"rev-list", "--walk-reflogs", toQString(branch.head.reference), "--"})).output;
    const auto likenessOf = [&](const RemoteTip &tip) {
        const bool hasSameName = tip.branch.name == branch.name();
        const bool mayBeRenamed = states.contains(tip.commit) && !localNames.contains(tip.branch.name);
        if (baseNames.contains(tip.branch.name) || (!hasSameName && !mayBeRenamed))
            return 0;
        return 2 * int(wasPushedAs(repository, branch.name(), tip.branch)) + int(hasSameName);
    };
    const RemoteTip *best = nullptr;
    for (int bestLikeness = 0; const RemoteTip &tip : tips) {
        if (const int likeness = likenessOf(tip); likeness > bestLikeness) {
            best = &tip;
            bestLikeness = likeness;
        }
    }
    if (!best)
        return;
    branch.pushedAs = best->branch;
    if (best->commit == branch.head.commit)
        branch.push = BranchState::Pushed;
    else if (repository.isPartOf(best->commit, branch.head.commit))
        branch.push = BranchState::AddedTo;
    else if (branchOnceHad(repository, branch.head.reference, best->commit))
        branch.push = BranchState::Rewritten;
    else
        branch.push = BranchState::HasOthersCommits;
}

std::optional<BranchState> stateOf(const Repository &repository, const QString &name, const std::stop_token &stop)
{
    BranchState branch{.head = {repository.resolve(referenceOf(name)), referenceOf(name)}};
    OwnBranch own(repository, branch.head.commit);
    if (own.commits.empty()) {
        // Its base holds its commits. The base's own local copy may end in them too, and is no branch of fixes.
        const std::optional<LedgerEntry> entry = findInLedger(repository, branch.head.commit);
        if (!entry || entry->baseCommit.empty() || baseNamesOf(repository, entry->base, name).contains(name))
            return std::nullopt;
        own = OwnBranch(repository, branch.head.commit, entry->baseCommit);
    }
    // Once the branch that it is stacked on has been updated, the earlier commits of that one lie below its own.
    branch.isStacked = isBranchOfFixes(repository, own.base());
    if (branch.isStacked)
        own = OwnBranch(repository, branch.head.commit, own.commits.back().entry.baseCommit);
    const Batch fixes = fixesOf(own.commits);
    branch.base = upstreamBaseOf(repository, name, own);
    branch.bottom = own.bottom;
    branch.corrections = correctionsOf(fixes);
    branch.fixCount = int(fixes.fixCount());
    for (const OwnCommit &commit : own.commits)
        branch.subjects << printable(commit.facts.subject().toStdString());
    if (branch.base.isEmpty())
        return branch;

    const Command gained
        = repository.inertGit({"rev-list", "--count", toQString(repository.resolve(branch.base.toStdString())),
                               '^' + toQString(branch.head.commit), "--"});
    branch.behind = toQString(run(gained).output).toInt();
    branch.isMerged = repository.isPartOf(branch.head.commit, branch.base.toStdString());
    if (branch.behind > 0 && !branch.isMerged) {
        branch.fixedUpstream = UpstreamFixes(repository, branch.base).countIn(fixes, stop);
        // As after a squash.
        branch.isMerged = branch.fixCount > 0 && branch.fixedUpstream == branch.fixCount;
    }
    return branch;
}

QString pushRemoteOf(const Repository &repository, const BranchStates &states)
{
    const QString current = states.head.branch();
    QStringList choices{repository.setting("branch." + current + ".pushRemote"),
                        repository.setting("remote.pushDefault")};
    for (const BranchState &branch : states.all)
        choices << branch.pushedAs.remote;
    choices << "fork" << "origin" << repository.setting("branch." + current + ".remote") << states.remotes.value(0);
    choices.removeIf([&](const QString &remote) { return !states.remotes.contains(remote); });
    return choices.value(0);
}

} // namespace

QString BranchState::description() const
{
    if (isMerged)
        return BranchText::tr("merged");
    QStringList facts{std::array{BranchText::tr("not pushed"), BranchText::tr("pushed"),
                                 BranchText::tr("changed since the push"), BranchText::tr("changed since the push"),
                                 BranchText::tr("others have pushed to it")}
                          .at(push)};
    if (base.isEmpty())
        facts << BranchText::tr("base unknown");
    if (behind > 0)
        facts << BranchText::tr("%L1 behind").arg(behind);
    if (fixedUpstream > 0)
        facts << BranchText::tr("%L1 fixed upstream").arg(fixedUpstream);
    return facts.join(" · ");
}

BranchStates branchStatesOf(const Repository &repository, const std::stop_token &stop)
{
    constexpr qsizetype mostLookedAt = 60;
    BranchStates states{.head = repository.head(), .remotes = remotesOf(repository)};
    const QString current = states.head.branch();
    const QStringList localNames = referencesBelow(repository, {"refs/heads"});
    QStringList names = localNames.mid(0, mostLookedAt);
    if (localNames.contains(current) && !names.contains(current))
        names << current;
    names.sort();
    for (const QString &name : std::as_const(names)) {
        if (stop.stop_requested())
            throw Cancelled();
        if (std::optional<BranchState> branch = stateOf(repository, name, stop))
            states.all.emplace_back(*std::move(branch)).isCurrent = name == current;
    }
    const std::vector<RemoteTip> tips
        = states.all.empty() ? std::vector<RemoteTip>() : remoteTipsOf(repository, states.remotes);
    for (BranchState &branch : states.all)
        findPush(repository, tips, localNames, branch);
    for (const RemoteTip &tip : tips)
        states.remoteBranches << tip.branch.label();
    states.pushRemote = pushRemoteOf(repository, states);
    // A fetch that fails leaves this file empty.
    if (const QFileInfo record(toQString(repository.gitFolder() + "/FETCH_HEAD")); record.size() > 0)
        states.fetched = record.lastModified();
    return states;
}

OwnBranch commitsOf(const Repository &repository, const BranchState &branch)
{
    return {repository, branch.head.commit, branch.bottom};
}

} // namespace stet
