#include "engine/branches/branchstate.h"

#include "engine/base/error.h"
#include "engine/git/references.h"
#include "engine/relocation/blobrelocators.h"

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
        , m_blobs(repository)
    {
    }

    int countIn(const Batch &batch, const std::stop_token &stop)
    {
        const auto isMade = [&](const Fix &fix) {
            if (stop.stop_requested())
                throw Cancelled();
            return find(fix).fate == Relocator::Fate::AlreadyMade;
        };
        const auto isStillThere = [this](const Fix &end) { return find(end).hasExpectedText(); };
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
    Relocator::Result find(const Fix &fix)
    {
        const ObjectId inBase = m_repository.entryIn(m_tree, fix.place.path()).id;
        if (!inBase.empty() && inBase == fix.blob)
            return {Relocator::Fate::SameLine};
        return m_blobs.between(fix.blob, inBase).find({fix.place, fix.expected, fix.replacement, fix.lineInBlob});
    }

    const Repository &m_repository;
    ObjectId m_tree;
    BlobRelocators m_blobs;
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

/// Finds the remote branch that this one was pushed as, and sets `pushedAs` and `push`.
void findPush(const Ledger &ledger, const std::vector<RemoteTip> &tips, const QStringList &localNames,
              BranchState &branch)
{
    const Repository &repository = ledger.repository();
    const QStringList baseNames = baseNamesOf(ledger, branch.base, branch.name());
    branch.isProjects = baseNames.contains(branch.name());
    // A push under another name has left the remote branch at one of the states in this reflog. Only such remote
    // branches need the slow check below.
    const std::string states
        = run(repository.inertGit({"rev-list", "--walk-reflogs", toQString(branch.head.reference), "--"})).output;
    const auto likenessOf = [&](const RemoteTip &tip) {
        const bool hasSameName = tip.branch.name == branch.name();
        const bool mayBeRenamed = states.contains(tip.commit) && !localNames.contains(tip.branch.name);
        if (baseNames.contains(tip.branch.name) || (!hasSameName && !mayBeRenamed))
            return 0;
        // A push that this clone remembers counts for more than an equal name.
        const bool isRemembered = wasPushedAs(ledger, branch.name(), tip.branch);
        return (isRemembered ? 2 : 0) + (hasSameName ? 1 : 0);
    };
    const RemoteTip *best = nullptr;
    int bestLikeness = 0;
    for (const RemoteTip &tip : tips) {
        const int likeness = likenessOf(tip);
        if (likeness > bestLikeness) {
            best = &tip;
            bestLikeness = likeness;
        }
    }
    if (!best)
        return;
    branch.pushedAs = best->branch;
    if (best->commit == branch.head.commit)
        branch.push = BranchState::Pushed;
    else if (repository.isAncestor(best->commit, branch.head.commit))
        branch.push = BranchState::AddedTo;
    else if (branchOnceHad(repository, branch.head.reference, best->commit))
        branch.push = BranchState::Rewritten;
    else
        branch.push = BranchState::HasOthersCommits;
}

/// Returns nothing unless the branch ends in a commit of Stet's.
std::optional<BranchState> stateOf(const Ledger &ledger, const QString &name, const std::stop_token &stop)
{
    const Repository &repository = ledger.repository();
    BranchState branch{.head = {repository.resolve(referenceOf(name)), referenceOf(name)}};
    OwnBranch own(ledger, branch.head.commit);
    if (own.commits.empty()) {
        // The base may have merged its commits. The local copy of the base then ends in them too, and is left out.
        const LedgerEntry *entry = ledger.find(branch.head.commit);
        if (!entry || entry->baseCommit.empty() || baseNamesOf(ledger, entry->base, name).contains(name))
            return std::nullopt;
        own = OwnBranch(ledger, branch.head.commit, entry->baseCommit);
    }
    // Once the branch that it is stacked on has been updated, the earlier commits of that one lie below its own.
    branch.isStacked = isBranchOfFixes(ledger, own.base());
    if (branch.isStacked)
        own = OwnBranch(ledger, branch.head.commit, own.commits.back().entry.baseCommit);
    const Batch fixes = fixesOf(own.commits);
    branch.base = upstreamBaseOf(ledger, name, own);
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
    branch.isMerged = repository.isAncestor(branch.head.commit, branch.base.toStdString());
    if (branch.behind > 0 && !branch.isMerged) {
        branch.fixedUpstream = UpstreamFixes(repository, branch.base).countIn(fixes, stop);
        // A squash merge brings all fixes into the base without their commits.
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

BranchStates readBranchStates(const Repository &repository, const std::stop_token &stop)
{
    // Only the branches with the latest commits are looked at, and the current one.
    constexpr qsizetype mostLookedAt = 60;
    const Ledger ledger(repository);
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
        if (std::optional<BranchState> branch = stateOf(ledger, name, stop)) {
            branch->isCurrent = name == current;
            states.all.push_back(*std::move(branch));
        }
    }
    const std::vector<RemoteTip> tips
        = states.all.empty() ? std::vector<RemoteTip>() : remoteTipsOf(repository, states.remotes);
    for (BranchState &branch : states.all)
        findPush(ledger, tips, localNames, branch);
    for (const RemoteTip &tip : tips)
        states.remoteBranches << tip.branch.label();
    states.pushRemote = pushRemoteOf(repository, states);

    return states;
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

BranchStates branchStatesOf(const Repository &repository, const std::stop_token &stop, const BranchStates &previous)
{
    // The fingerprint is taken first, so that a change during the reading is seen the next time.
    const std::string fingerprint = fingerprintOfReferences(repository);
    BranchStates states = fingerprint == previous.fingerprint ? previous : readBranchStates(repository, stop);
    states.fingerprint = fingerprint;
    // A fetch that fails leaves this file empty.
    const QFileInfo record(toQString(repository.gitFolder() + "/FETCH_HEAD"));
    states.fetched = record.size() > 0 ? record.lastModified() : QDateTime();
    return states;
}

OwnBranch commitsOf(const Repository &repository, const BranchState &branch)
{
    return {Ledger(repository), branch.head.commit, branch.bottom};
}

} // namespace stet
