// The part of Planner that amends, drops and rebases.

#include "engine/commit/fixreplayer.h"
#include "engine/commit/planner.h"
#include "engine/commit/records.h"
#include "engine/commit/upstream.h"
#include "engine/git/merge.h"
#include "engine/git/references.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Moves what the request drops from the batch into the result. Linked places go together.
Batch takeDropped(Batch &batch, const CommitRequest &request)
{
    const auto isNamed = [&](std::string_view text) {
        return std::ranges::any_of(request.droppedWords,
                                   [&](const std::string &word) { return lowered(word) == lowered(text); });
    };
    const auto isAtPath = [&](const std::string &path) {
        return request.droppedPaths.empty()
            || std::ranges::any_of(request.droppedPaths,
                                   [&](const std::string &folder) { return isWithin(path, folder); });
    };
    const auto takesFix = [&](const Fix &fix) {
        return isAtPath(fix.place.path())
            && (isNamed(fix.expected) || (fix.editedFrom && isNamed(fix.editedFrom->typo)));
    };
    const auto takesRename = [&](const AcceptedLink &accepted) {
        const Link &rename = accepted.link;
        // A rename is named by its old name, or by a word that it corrects.
        bool holdsWord = isNamed(rename.oldName);
        forEachWord(rename.oldName, [&](Range word) {
            const std::string_view part = word.in(rename.oldName);
            bool stays = false;
            forEachWord(rename.newName, [&](Range other) { stays = stays || other.in(rename.newName) == part; });
            holdsWord = holdsWord || (isNamed(part) && !stays);
        });
        const auto isThere
            = [&](const std::string &path) { return isAtPath(path) || isAtPath(pathAfterMoves(path, {&rename})); };
        return holdsWord
            && (std::ranges::any_of(rename.movedPaths, isThere)
                || std::ranges::any_of(rename.uses, [&](const Use &use) { return isThere(use.place.path()); }));
    };
    Batch dropped;
    std::ranges::copy_if(batch.fixes, std::back_inserter(dropped.fixes), takesFix);
    std::ranges::copy_if(batch.links, std::back_inserter(dropped.links), takesRename);
    std::erase_if(batch.fixes, takesFix);
    std::erase_if(batch.links, takesRename);
    return dropped;
}

} // namespace

Error Planner::notRewritable(const ObjectId &commit) const
{
    return Error(tr("Stet rewrites only its own commits that are not merged yet, and %1 is not one of them.")
                     .arg(describeCommit(m_repository, commit)));
}

void Planner::checkIsNotMerged(const OwnCommit &commit) const
{
    if (const QString branch = defaultBranchWith(m_repository, commit.id); !branch.isEmpty())
        throw Error(tr("%1 holds %2 already, so Stet does not rewrite it.")
                        .arg(branch, describeCommit(m_repository, commit.id)));
}

void Planner::planAmend()
{
    const OwnBranch own(m_ledger, m_plan.head.commit);
    if (own.commits.empty())
        throw notRewritable(m_plan.head.commit);
    if (m_request.parts.size() != 1)
        throw Error(tr("An amend adds to one commit, so it cannot be split."));
    const OwnCommit &last = own.commits.back();
    checkIsNotMerged(last);
    const Batch &added = m_plan.placement->partsInHead().front();
    PlannedCommit commit{.entry = last.entry,
                         .startTree = m_repository.treeOf(last.id),
                         .tree = treeWith({0, 0}),
                         .branch = branchOf(0)};
    commit.entry.rounds.push_back(added);
    setMessage(commit, added.message, &last);
    add(std::move(commit), m_repository.treeOf(last.id));
    if (!m_plan.commits.empty())
        m_plan.parent = last.parent();
}

std::vector<Head> Planner::branchesToRemake() const
{
    std::vector<Head> branches;
    for (const QString &name : m_request.remadeBranches)
        branches.push_back({commitNamed(m_repository, toQString(referenceOf(name))), referenceOf(name)});
    return branches.empty() ? std::vector{m_plan.head} : branches;
}

void Planner::planDrop(const Head &branch)
{
    const OwnBranch own(m_ledger, branch.commit);
    // To drop a fix from below somebody else's commit, Stet would have to rewrite that commit.
    Batch buried = fixesOf(own.findBuriedCommits(m_ledger));
    if (own.commits.empty() || !takeDropped(buried, m_request).isEmpty())
        throw notRewritable(own.bottom);
    std::vector<Batch> dropped;
    // The first commit that loses a fix is made again, and so is each one after it.
    std::vector<std::vector<Batch>> staying;
    for (const OwnCommit &commit : own.commits) {
        std::vector<Batch> rounds = commit.entry.rounds;
        for (Batch &round : rounds) {
            if (Batch taken = takeDropped(round, m_request); !taken.isEmpty())
                dropped.push_back(std::move(taken));
        }
        if (!dropped.empty())
            staying.push_back(std::move(rounds));
    }
    Batch all = merged(dropped);
    for (const std::string &word : m_request.droppedWords) {
        Batch copy = all;
        if (takeDropped(copy, {.droppedWords = {word}}).isEmpty())
            throw Error((m_request.droppedPaths.empty()
                             ? tr("Stet's commits on this branch hold no fix of “%1”.")
                             : tr("Stet's commits on this branch hold no fix of “%1” under that path."))
                            .arg(printable(word)));
    }
    const auto remade = std::span(own.commits).last(staying.size());

    FixReplayer replayer(m_repository, m_scratch, fixesOf(own.commits), FixReplayer::Base::Known, m_request.options,
                         m_observer);
    remake({branch, remade.front().parent()}, remade, staying, replayer);
    m_plan.notes = sentencesOf(replayer.carried()) + m_plan.notes;
    m_plan.movesOnlyFixes = true;
    m_plan.dropped = all;
    m_plan.takenOut = merged({all, replayer.heldBack()});

    const ObjectId result = m_plan.remade.back().tree;
    for (Fix &fix : all.fixes) {
        fix.place = replayer.placeIn(fix, result);
        if (fix.editedFrom && fix.editedFrom->typo.empty())
            fix.editedFrom.reset();
    }
    m_plan.rejections = recordsOf(all, {.state = Decision::Rejected, .branch = branch.branch().toStdString()});
}

void Planner::planRebases()
{
    const std::vector<Head> branches = branchesToRemake();
    for (const Head &branch : branches) {
        const std::size_t planned = m_plan.commits.size();
        m_stepPrefix = branches.size() > 1 ? printable(branch.branch().toStdString()) + ": " : QString();
        try {
            planRebase(branch);
        } catch (const Error &error) {
            // One branch that cannot follow does not hold up the others.
            if (branches.size() == 1)
                throw;
            m_plan.commits.resize(planned);
            m_plan.notes << tr("%1 stays as it is. %2").arg(branch.branch(), error.message());
        }
    }
}

void Planner::planRebase(const Head &branch)
{
    const OwnBranch own(m_ledger, branch.commit);
    const QString base = m_request.base.isEmpty() ? upstreamBaseOf(m_ledger, branch.branch(), own) : m_request.base;
    if (base.isEmpty())
        throw Error(tr("Stet does not know which branch it follows. Update it by itself, and name its base."));
    const ObjectId parent = commitNamed(m_repository, base);
    m_repository.fetchTreesOf(parent);
    const auto isMerged = [&](const OwnCommit &commit) { return m_repository.isAncestor(commit.id, parent); };
    const std::span<const OwnCommit> commits(std::ranges::find_if_not(own.commits, isMerged), own.commits.end());
    if (own.commits.empty())
        throw notRewritable(own.bottom);
    const ObjectId bottom = commits.empty() ? branch.commit : commits.front().parent();
    // The commits below Stet's are left behind, so the new base or another branch has to hold them.
    QStringList holders = referencesBelow(m_repository, {"--contains", toQString(bottom)});
    holders.removeOne(branch.branch());
    // Those that are remade together cannot stand in for each other.
    holders.removeIf([this](const QString &name) { return m_request.remadeBranches.contains(name); });
    const bool startsAtBase = bottom == own.commits.back().entry.baseCommit
        || (!own.base().isEmpty() && m_repository.isAncestor(bottom, own.base().toStdString()));
    const bool losesNothing = startsAtBase && !holders.isEmpty();
    if (!losesNothing && !m_repository.isAncestor(bottom, parent))
        throw notRewritable(bottom);
    if (bottom == parent) {
        m_plan.notes << tr("The branch stands on %1 already.").arg(base);
        return;
    }

    std::vector<std::vector<Batch>> rounds;
    for (const OwnCommit &commit : commits)
        rounds.push_back(commit.entry.rounds);
    FixReplayer replayer(m_repository, m_scratch, fixesOf(own.commits), FixReplayer::Base::New, m_request.options,
                         m_observer);
    const std::size_t first = m_plan.commits.size();
    const QString lastingBase = lastingNameOf(m_repository, base);
    remake({branch, parent, {}, base}, commits, rounds, replayer);
    m_plan.remade.back().fallenAway = replayer.fallenAway();
    for (const QString &other : referencesBelow(m_repository, {"--contains", toQString(branch.commit), "refs/heads"})) {
        if (other != branch.branch() && !commits.empty())
            m_plan.notes
                << tr("%1 stands on %2, and will need an update of its own afterwards.").arg(other, branch.branch());
    }
    if (branch == m_plan.head)
        m_plan.takenOut = replayer.heldBack();
    for (const CarriedFix &fix : replayer.carried())
        m_plan.carried.emplace_back(fix).branch = branch.branch();
    for (PlannedCommit &commit : std::span(m_plan.commits).subspan(first)) {
        commit.entry.base = lastingBase;
        commit.entry.baseCommit = parent;
        commit.entry.formerBase = bottom;
    }
}

void Planner::remake(RemadeBranch branch, std::span<const OwnCommit> commits,
                     const std::vector<std::vector<Batch>> &rounds, FixReplayer &replayer)
{
    const bool isCurrent = branch.before == m_plan.head;
    if (!isCurrent && isCheckedOut(m_repository, branch.before.reference))
        throw Error(tr("%1 is checked out in another work tree. Open that one in Stet.").arg(branch.before.branch()));
    if (!commits.empty())
        checkIsNotMerged(commits.front());
    branch.tree = m_repository.treeOf(branch.parent);
    for (const auto &[old, staying] : std::views::zip(commits, rounds)) {
        const ObjectId start = branch.tree;
        PlannedCommit commit{.entry = old.entry, .startTree = start, .tree = start, .branch = branch.before.branch()};
        commit.entry.rounds.clear();
        for (const Batch &round : staying) {
            auto [batch, tree]
                = replayer.replay(round, {m_repository.treeOf(old.parent()), m_repository.treeOf(old.id)}, commit.tree);
            commit.entry.rounds.push_back(std::move(batch));
            commit.tree = tree;
        }
        if (!m_request.options.formatterCommand.isEmpty())
            commit.entry.formatterCommand = m_request.options.formatterCommand;
        const bool hasFormatter = !commit.entry.formatterCommand.isEmpty();
        commit.tree = hasFormatter ? m_formatter.format(commit.entry.formatterCommand, start, commit.tree)
                                   : withFormerLayout(old, commit);
        if (commit.tree == start) {
            m_plan.notes << tr("%1 has no fix left, and goes.").arg(describeCommit(m_repository, old.id));
            continue;
        }
        commit.entry.isFormatted = old.entry.isFormatted || hasFormatter;
        setMessage(commit, {}, &old);
        branch.tree = commit.tree;
        m_plan.commits.push_back(std::move(commit));
    }
    m_plan.switches = m_plan.switches || isCurrent;
    m_plan.remade.push_back(std::move(branch));
}

ObjectId Planner::withFormerLayout(const OwnCommit &old, const PlannedCommit &commit)
{
    auto before = placesByPath(old.entry.rounds);
    auto after = placesByPath(commit.entry.rounds);
    TreeChanges kept;
    for (const auto &[path, was, is] : differences(m_repository, old.parent(), old.id)) {
        const Entry start = m_repository.entryIn(commit.startTree, path);
        const Entry made = m_repository.entryIn(commit.tree, path);
        if (!was.isRegular() || !is.isRegular() || !start.isRegular() || !made.isRegular() || after[path] == 0)
            continue;
        const bool hasSameFixes = before[path] == after[path] && (start == was || old.entry.isFormatted);
        if (const auto blob = hasSameFixes ? mergeFile(m_repository, path, {was.id, start.id, is.id}) : std::nullopt)
            kept[path] = {made.mode, *blob};
        else if (old.entry.isFormatted)
            m_plan.notes << tr("%1 is made again without its formatter, which is not on record.").arg(printable(path));
    }
    return m_repository.writeTree(commit.tree, kept);
}

} // namespace stet
