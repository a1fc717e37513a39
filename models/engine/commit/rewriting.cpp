// The part of Planner that amends, drops and rebases.

#include "engine/commit/planner.h"
#include "engine/commit/records.h"
#include "engine/commit/transplanter.h"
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

Error Planner::inTheWay(const ObjectId &commit) const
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
    const OwnBranch own(m_repository, m_plan.head.commit);
    if (own.commits.empty())
        throw inTheWay(m_plan.head.commit);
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

void Planner::planDrop()
{
    const OwnBranch own(m_repository, m_plan.head.commit);
    if (Batch below = fixesOf(own.buried(m_repository));
        own.commits.empty() || !takeDropped(below, m_request).isEmpty())
        throw inTheWay(own.bottom);
    std::vector<Batch> dropped;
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
    m_plan.parent = remade.front().parent();
    Transplanter transplanter(m_repository, m_scratch, fixesOf(own.commits), Transplanter::Ground::Familiar,
                              m_request.options, m_observer);
    remake(remade, staying, transplanter);
    m_plan.movesOnlyFixes = true;
    m_plan.takenOut = merged({all, transplanter.heldBack()});

    const ObjectId result = m_plan.commits.empty() ? m_repository.treeOf(m_plan.parent) : m_plan.commits.back().tree;
    for (Fix &fix : all.fixes) {
        fix.place = transplanter.placeIn(fix, result);
        if (fix.editedFrom && fix.editedFrom->typo.empty())
            fix.editedFrom.reset();
    }
    m_plan.rejections = recordsOf(all, {.state = Decision::Rejected, .branch = m_plan.head.branch().toStdString()});
}

void Planner::planRebase()
{
    startFromBase();
    const OwnBranch own(m_repository, m_plan.head.commit);
    const auto isMerged = [&](const OwnCommit &commit) { return m_repository.isPartOf(commit.id, m_plan.parent); };
    const std::span<const OwnCommit> commits(std::ranges::find_if_not(own.commits, isMerged), own.commits.end());
    if (own.commits.empty())
        throw inTheWay(own.bottom);
    const ObjectId bottom = commits.empty() ? m_plan.head.commit : commits.front().parent();
    // What the branch leaves behind must live on elsewhere.
    QStringList holders = referencesBelow(m_repository, {"--contains", toQString(bottom)});
    holders.removeOne(m_plan.head.branch());
    const bool startsAtBase = bottom == own.commits.back().entry.baseCommit
        || (!own.base().isEmpty() && m_repository.isPartOf(bottom, own.base().toStdString()));
    if ((!startsAtBase || holders.isEmpty()) && !m_repository.isPartOf(bottom, m_plan.parent))
        throw inTheWay(bottom);
    if (bottom == m_plan.parent) {
        m_plan.parent = m_plan.head.commit;
        m_plan.notes << tr("The branch stands on %1 already.").arg(m_request.base);
        return;
    }
    std::vector<std::vector<Batch>> rounds;
    for (const OwnCommit &commit : commits)
        rounds.push_back(commit.entry.rounds);
    Transplanter transplanter(m_repository, m_scratch, fixesOf(own.commits), Transplanter::Ground::New,
                              m_request.options, m_observer);
    remake(commits, rounds, transplanter);
    m_plan.takenOut = transplanter.heldBack();
    const QString base = lastingNameOf(m_repository, m_request.base);
    for (PlannedCommit &commit : m_plan.commits) {
        commit.entry.base = base;
        commit.entry.baseCommit = m_plan.parent;
        commit.entry.formerBase = bottom;
    }
}

void Planner::remake(std::span<const OwnCommit> commits, const std::vector<std::vector<Batch>> &rounds,
                     Transplanter &transplanter)
{
    if (!commits.empty())
        checkIsNotMerged(commits.front());
    m_plan.switches = true;
    for (const auto &[old, staying] : std::views::zip(commits, rounds)) {
        const ObjectId start = m_plan.commits.empty() ? m_repository.treeOf(m_plan.parent) : m_plan.commits.back().tree;
        PlannedCommit commit{.entry = old.entry, .startTree = start, .tree = start, .branch = m_plan.head.branch()};
        commit.entry.rounds.clear();
        for (const Batch &round : staying) {
            auto [batch, tree] = transplanter.place(
                round, {m_repository.treeOf(old.parent()), m_repository.treeOf(old.id)}, commit.tree);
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
        m_plan.commits.push_back(std::move(commit));
    }
    m_plan.notes = transplanter.notes() + m_plan.notes;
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
