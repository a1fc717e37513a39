#include "engine/commit/fixreplayer.h"
#include "engine/commit/fixups.h"
#include "engine/commit/planfingerprint.h"
#include "engine/commit/planner.h"
#include "engine/git/references.h"

#include <QRegularExpression>

namespace stet {

Planner::Planner(const Repository &repository, const CommitRequest &request, const CommitObserver &observer)
    : m_repository(repository)
    , m_ledger(repository)
    , m_request(request)
    , m_observer(observer)
    , m_writer(repository.recentSubjects(MessageWriter::subjectsWanted), request.options.messageTemplate)
    , m_scratch(repository, m_observer)
    , m_formatter(repository, m_scratch, m_observer)
{
    m_observer.onStep = [this, tell = observer.onStep](const QString &step) { tell(m_stepPrefix + step); };
    if (request.target == CommitRequest::Fixup) {
        Batch all = merged(request.parts);
        all.message = request.parts.empty() ? QString() : request.parts.front().message;
        m_request.parts = splitIntoFixups(repository, std::move(all), observer.stop);
    }
    m_plan.placement
        = std::make_shared<Placement>(repository, m_request.parts, request.options.usesCache, observer.stop);
    m_plan.head = m_plan.placement->head();
    m_plan.parent = m_plan.head.commit;
}

Plan Planner::plan(const Plan *earlier) &&
{
    const std::vector<Fix> &stale = m_plan.placement->staleFixes();
    if (earlier && m_plan.placement->files().empty() && !stale.empty())
        throw PlanOutdated(tr("%1 has changed.").arg(printable(stale.front().place.path())));
    checkPreconditions();
    const QStringList placementNotes = notesOnPlacement();
    m_plan.fingerprint = fingerprintOfPlanInputs(m_repository, m_request, *m_plan.placement, placementNotes);
    if (earlier && earlier->fingerprint == m_plan.fingerprint)
        return reuse(*earlier);

    if (m_request.target == CommitRequest::Amend)
        planAmend();
    else if (m_request.target == CommitRequest::Drop)
        planDrop(branchesToRemake().front());
    else if (m_request.target == CommitRequest::Rebase)
        planRebases();
    else if (m_request.commits())
        planNewCommits();
    m_plan.notes += m_formatter.notes();
    m_plan.notes += placementNotes;
    return std::move(m_plan);
}

Plan Planner::reuse(const Plan &earlier) const
{
    Plan plan = earlier;
    plan.placement = m_plan.placement;
    for (PlannedCommit &commit : plan.commits) {
        const bool isNewCommit = commit.replaces.empty();
        if (!isNewCommit)
            continue;
        // The user may have edited the message since.
        setMessage(commit, m_request.parts[commit.part].message, nullptr);
        creditAuthors(commit);
    }
    return plan;
}

void Planner::checkPreconditions() const
{
    const Placement &placement = *m_plan.placement;
    if (m_request.commits() && m_plan.head.commit.empty())
        throw Error(tr("The repository has no commit yet. Make the first one yourself, or fix the work tree only."));
    if (placement.files().empty() && !placement.reasonsHeldBack().isEmpty())
        throw Error(placement.reasonsHeldBack().join('\n'));
    if (placement.files().empty() && !placement.staleFixes().empty())
        throw Error(tr("%1 has changed since the scan, and no fix could be placed. Scan again.")
                        .arg(placement.staleFixes()[0].place.label()));
}

QString Planner::branchOf(std::size_t part) const
{
    if (!m_request.makesBranches())
        return m_plan.head.branch();
    if (m_request.target == CommitRequest::NewBranch || m_request.parts.size() == 1)
        return m_request.branch;
    static const QRegularExpression unfit("[^\\w]+");
    const QString label = toQString(m_request.parts[part].label).replace(unfit, " ").trimmed().replace(' ', '-');
    return m_request.branch + '-' + (label.isEmpty() ? "top" : label);
}

ObjectId Planner::treeWith(PartRange parts)
{
    TreeChanges lists;
    for (std::size_t part = parts.first; part <= parts.last; ++part) {
        for (const std::string &path : m_request.parts[part].wholeFiles) {
            // Git makes the blob, so that line ends are converted as `git add` would convert them.
            const ObjectId id(trimmed(outputOf(m_repository.git({"hash-object", "-w", "--", toQString(path)}))));
            const TrackedFile *tracked = findTracked(m_plan.placement->tracked(), path);
            const Entry entry{tracked ? tracked->entry.mode : Entry::plainMode, id};
            lists[path] = entry;
            m_plan.wholeFiles[path] = entry;
        }
    }
    return m_repository.writeTree(m_plan.placement->writeTree(m_repository, parts), lists);
}

void Planner::planNewCommits()
{
    const Head &head = m_plan.head;
    const bool hasBase = m_request.makesBranches() && !m_request.base.isEmpty();
    const OwnBranch own = OwnBranch::asFarAsKnown(m_repository, head.commit);
    LedgerEntry onBranch = own.commits.empty() ? LedgerEntry() : own.commits.back().entry;
    if (hasBase) {
        m_plan.parent = commitNamed(m_repository, m_request.base);
        m_repository.fetchTreesOf(m_plan.parent);
    }
    if (m_request.makesBranches())
        onBranch
            = {.base = lastingNameOf(m_repository, hasBase ? m_request.base : "HEAD"), .baseCommit = m_plan.parent};
    const bool leavesHead = m_plan.parent != head.commit;
    const bool isKnownBase
        = m_plan.parent == own.bottom || std::ranges::contains(own.commits, m_plan.parent, &OwnCommit::id);
    const std::vector<Batch> &parts = m_plan.placement->partsInHead();
    FixReplayer replayer(m_repository, m_scratch, merged(parts),
                         isKnownBase ? FixReplayer::Base::Known : FixReplayer::Base::New, m_request.options,
                         m_observer);

    const bool standsAlone = m_request.target == CommitRequest::BranchPerPart;
    const ObjectId parentTree = m_repository.treeOf(m_plan.parent);
    // Each tree is formatted from the parent's, so that no part has to be placed in lines that the formatter moved.
    ObjectId unformatted = parentTree;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        FixReplayer::Result placed{parts[part], treeWith({standsAlone ? part : 0, part})};
        if (leavesHead)
            placed = replayer.replay(parts[part], {m_repository.treeOf(head.commit), placed.tree},
                                     standsAlone ? parentTree : unformatted);
        unformatted = placed.tree;
        const bool isFirst = standsAlone || m_plan.commits.empty();
        PlannedCommit commit{.entry = {.rounds = {std::move(placed.batch)},
                                       .base = onBranch.base,
                                       .baseCommit = onBranch.baseCommit,
                                       .formerBase = onBranch.formerBase},
                             .startTree = isFirst ? parentTree : m_plan.commits.back().tree,
                             .tree = unformatted,
                             .branch = branchOf(part),
                             .part = part};
        setMessage(commit, parts[part].message, nullptr);
        add(std::move(commit), parentTree);
    }
    m_plan.notes += sentencesOf(replayer.carried());
    m_plan.switches = leavesHead && !standsAlone;
    m_plan.movesOnlyFixes = isKnownBase;
    m_plan.takenOut = replayer.heldBack();
    if (leavesHead && m_plan.commits.empty())
        throw Error(
            (QStringList{tr("None of the fixes can be made on %1.").arg(m_request.base)} + m_plan.notes).join('\n'));
}

void Planner::add(PlannedCommit commit, const ObjectId &unformattedStart)
{
    const QStringList &command = m_request.options.formatterCommand;
    const ObjectId tidy = m_formatter.format(command, unformattedStart, commit.tree);
    if (!command.isEmpty())
        commit.entry.formatterCommand = command;
    commit.entry.isFormatted = commit.entry.isFormatted || tidy != commit.tree;
    commit.tree = tidy;
    if (!m_request.remakes())
        creditAuthors(commit);
    if (commit.tree != commit.startTree)
        m_plan.commits.push_back(std::move(commit));
}

QStringList Planner::notesOnPlacement() const
{
    const Placement &placement = *m_plan.placement;
    QStringList notes;
    for (const std::string &name : placement.grownRenames())
        notes << tr("%1 has gained uses since the scan, and they are renamed too.").arg(printable(name));
    notes += placement.reasonsHeldBack();
    for (const Fix &fix : placement.staleFixes()) {
        notes << tr("%1: “%2” was left, because its line has changed since the scan.")
                     .arg(fix.place.label(), printable(fix.expected));
    }
    if (!m_request.commits())
        return notes;
    const QString notInHead = m_request.target == CommitRequest::BranchPerPart
        ? tr("%1: not committed, because the line is not in HEAD yet.")
        : tr("%1: the fix goes into the file but not the commit, because the line is not in HEAD yet.");
    for (const Place &place : placement.uncommittedPlaces())
        notes << notInHead.arg(place.label());
    return notes;
}

ObjectId Plan::treeOfCheckout(const Repository &repository) const
{
    if (const auto current = std::ranges::find(remade, head, &RemadeBranch::before); current != remade.end())
        return current->tree;
    return commits.empty() ? repository.treeOf(parent) : commits.back().tree;
}

Plan makePlan(const Repository &repository, const CommitRequest &request, const CommitObserver &observer,
              const Plan *earlier)
{
    return Planner(repository, request, observer).plan(earlier);
}

} // namespace stet
