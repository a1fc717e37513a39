#include "engine/commit/commit.h"

#include "engine/commit/branch.h"
#include "engine/commit/checkout.h"
#include "engine/commit/commitmaker.h"
#include "engine/commit/message.h"
#include "engine/commit/orphaneduses.h"
#include "engine/commit/records.h"
#include "engine/commit/transaction.h"
#include "engine/decisions/store.h"

#include <QDateTime>
#include <QUuid>

namespace stet {

namespace {

/// Carries out a plan. It makes the commit objects first, which changes nothing that the user sees, and lists each
/// change to a file or a reference in a journal. The transaction then makes all of those changes or none.
class Committer {
    Q_DECLARE_TR_FUNCTIONS(Committer)

public:
    Committer(const Repository &repository, const CommitRequest &request, const Plan &plan,
              const CommitObserver &observer)
        : m_repository(repository)
        , m_request(request)
        , m_plan(plan)
        , m_observer(observer)
        , m_journal{.id = QUuid::createUuid().toString(QUuid::Id128),
                    .title = title(),
                    .headBefore = plan.head,
                    .headAfter = plan.head,
                    .switches = plan.switches}
        , m_outcome{.carried = plan.carried, .notes = plan.notes}
        , m_records(plan.rejections)
    {
    }

    CommitOutcome run(Transaction &transaction) &&
    {
        checkPreconditions();
        if (m_request.commits()) {
            makeCommits();
            transaction.checkGitIsIdle();
        }
        if (touchesCheckout())
            m_outcome.notes += journalFiles(m_journal, m_repository.treeOf(m_journal.headAfter.commit));
        if (touchesCheckout() || !m_request.remakes())
            m_journal.traces = m_request.remakes() ? tracesOf(m_plan.takenOut, Spelling::Old)
                                                   : tracesOf(merged(m_request.parts), Spelling::New);
        countChanges();
        m_observer.checkStop();
        if (m_journal.files.empty() && m_journal.references.empty())
            return std::move(m_outcome);
        transaction.apply(m_journal, m_observer.onStep);
        m_outcome.batchId = m_journal.id;
        if (!m_records.empty())
            saveOrNote([this] { DecisionStore(m_repository).save(m_records); });
        if (m_maker)
            saveOrNote([this] { m_maker->copyNotes(); });
        if (!m_outcome.commits.empty() && m_journal.headAfter != m_journal.headBefore)
            m_maker->runPostCommitHook();
        return std::move(m_outcome);
    }

private:
    bool touchesCheckout() const
    {
        return m_request.remakes() ? m_plan.switches : m_request.target != CommitRequest::BranchPerPart;
    }

    QString title() const
    {
        QStringList words;
        for (const std::string &word : m_request.droppedWords)
            words << printable(word);
        // The title goes into the reflog, whose other lines are in English too.
        if (m_request.remakes())
            return m_request.target == CommitRequest::Drop
                ? "Drop " + words.join(", ")
                : "Rebase onto " + (m_plan.remade.empty() ? m_request.base : m_plan.remade.front().base);
        // An undo takes back all commits of a split, and of an amend only what it added.
        const bool isOneCommit = m_plan.commits.size() == 1 && m_request.target != CommitRequest::Amend;
        const QString message
            = isOneCommit ? m_plan.commits.front().message : MessageWriter({}).messageFor(merged(m_request.parts));
        return message.trimmed().section('\n', 0, 0);
    }

    void countChanges()
    {
        const bool isOnOtherBase = m_request.makesBranches() && m_plan.parent != m_plan.head.commit;
        if (!isOnOtherBase) {
            m_outcome.fixCount = m_plan.placement->fixCount();
            m_outcome.filesChanged = m_plan.placement->files().size();
            return;
        }
        std::vector<Batch> replayed;
        for (const PlannedCommit &planned : m_plan.commits)
            std::ranges::copy(planned.entry.rounds, std::back_inserter(replayed));
        m_outcome.fixCount = merged(replayed).fixCount();
        m_outcome.filesChanged = placesByPath(replayed).size();
    }

    void checkPreconditions() const
    {
        const std::vector<TrackedFile> &tracked = m_plan.placement->tracked();
        const auto conflict = std::ranges::find_if(tracked, &TrackedFile::isConflicted);
        if (m_request.target != CommitRequest::WorkTree && conflict != tracked.end())
            throw Error(tr("%1 has a conflict. Resolve it and try again.").arg(printable(conflict->path)));
        if (touchesCheckout())
            m_plan.placement->checkWritable(m_repository);
        for (const PlannedCommit &planned : m_plan.commits) {
            if (m_request.makesBranches())
                checkNewBranch(m_repository, planned.branch);
        }
        // A trial finds a conflict with the user's uncommitted work before the hooks run, which may take minutes.
        if (m_plan.switches) {
            Journal trial = m_journal;
            journalFiles(trial, m_plan.treeOfCheckout(m_repository));
        }
    }

    void makeCommits()
    {
        m_maker.emplace(m_repository, m_request.options, m_observer);
        if (m_request.remakes())
            remakeBranches();
        else
            makeNewCommits();
        m_maker->removeScratchTree();
    }

    void makeNewCommits()
    {
        const bool standsAlone = m_request.target == CommitRequest::BranchPerPart;
        const Head &head = m_plan.head;
        Head tip{m_plan.parent, head.reference};
        for (const PlannedCommit &planned : m_plan.commits) {
            if (m_request.makesBranches())
                tip = {standsAlone ? m_plan.parent : tip.commit, referenceOf(planned.branch)};
            tip.commit = makeCommit(planned, tip);
            if (standsAlone)
                m_journal.references.push_back({tip.reference, {}, tip.commit});
        }
        m_journal.revertsTo = m_request.makesBranches() ? m_plan.parent : head.commit;
        if (standsAlone || tip == head)
            return;
        m_journal.headAfter = tip;
        m_journal.references.push_back({tip.name(), m_request.makesBranches() ? ObjectId() : head.commit, tip.commit});
    }

    void remakeBranches()
    {
        for (const RemadeBranch &branch : m_plan.remade) {
            Head tip{branch.parent, branch.before.reference};
            for (const PlannedCommit &planned : m_plan.commits) {
                if (planned.branch == tip.branch())
                    tip.commit = makeCommit(planned, tip);
            }
            if (m_request.target == CommitRequest::Drop)
                m_journal.revertsTo = branch.before.commit;
            // The user's older checkout still has the typos that have fallen away, and is not to offer them again.
            if (branch.before == m_plan.head)
                m_journal.headAfter = tip;
            else
                std::ranges::move(recordsOf(branch.fallenAway, committedIn(tip.commit, tip.branch())),
                                  std::back_inserter(m_records));
            if (tip != branch.before)
                m_journal.references.push_back({tip.name(), branch.before.commit, tip.commit});
        }
        // Hooks may take minutes, and moving a branch under a checkout would stage its reversal there.
        for (const RemadeBranch &branch : m_plan.remade) {
            if (branch.before != m_plan.head && isCheckedOut(m_repository, branch.before.reference))
                throw PlanOutdated(tr("%1 has been checked out meanwhile.").arg(branch.before.branch()));
        }
    }

    ObjectId makeCommit(const PlannedCommit &planned, const Head &parent)
    {
        ObjectId id = m_maker->make(
            {parent, planned.tree, planned.message, planned.replaces, planned.keepsUsersWords, planned.author});
        const CommitFacts facts = m_repository.factsOf(id);
        LedgerEntry entry = planned.entry;
        entry.committedMessage = entry.writtenMessage.isEmpty() ? QString() : toQString(facts.message);
        // The entry is written before the branch moves, so that no crash leaves a commit that Stet does not know.
        saveOrNote([&] { writeToLedger(m_repository, id, entry); });
        // An undo turns these records into acceptances, and somebody else's fixes are not the user's to commit.
        const bool areUsersFixes = m_request.options.authorsByPath.empty();
        if (areUsersFixes)
            std::ranges::move(recordsOf(merged(entry.rounds), committedIn(id, planned.branch)),
                              std::back_inserter(m_records));
        const std::size_t fixCount = entry.rounds.empty() ? 0 : entry.rounds.back().fixCount();
        m_outcome.commits.push_back({id, planned.branch, facts.subject(), fixCount});
        return id;
    }

    QStringList journalFiles(Journal &journal, const ObjectId &newTree) const
    {
        if (m_repository.head() != m_plan.head)
            throw PlanOutdated(Transaction::tr("HEAD moved meanwhile, so nothing was changed. Try again."));
        QStringList notes
            = journalCheckout(m_repository,
                              {.changes = differences(m_repository, m_repository.treeOf(m_plan.head.commit), newTree),
                               .newTree = newTree,
                               .placement = m_plan.placement.get(),
                               .wholeFiles = m_plan.wholeFiles,
                               .fixesIndex = m_request.target != CommitRequest::WorkTree,
                               .switches = m_plan.switches,
                               .ownTree = m_plan.switches && m_plan.movesOnlyFixes ? newTree : ObjectId()},
                              journal);
        if (m_plan.switches && !m_plan.takenOut.links.empty())
            checkNoUseIsOrphaned(m_repository, tracesOf(m_plan.takenOut, Spelling::New),
                                 {.tree = newTree, .time = timeOfFirstFix()}, journal);
        return notes;
    }

    /// Returns the time of Stet's first commit on the branch, in milliseconds since 1970. A file that is older cannot
    /// use a name that those commits have brought.
    std::int64_t timeOfFirstFix() const
    {
        const OwnBranch own = OwnBranch::asFarAsKnown(m_repository, m_request.remakes() ? m_plan.head.commit : "");
        if (own.commits.empty())
            return QDateTime::currentMSecsSinceEpoch();
        return own.commits.front().facts.author.section(' ', -2, -2).toLongLong() * 1000;
    }

    /// Saves something beside the commit. A failure becomes a note, since the commit itself is sound.
    void saveOrNote(const std::function<void()> &save)
    try {
        save();
    } catch (const Error &error) {
        if (!m_outcome.notes.contains(error.message()))
            m_outcome.notes << error.message();
    }

    const Repository &m_repository;
    const CommitRequest &m_request;
    const Plan &m_plan;
    const CommitObserver &m_observer;
    std::optional<CommitMaker> m_maker;
    Journal m_journal;
    CommitOutcome m_outcome;
    std::vector<DecisionRecord> m_records;
};

} // namespace

CommitOutcome commit(const Repository &repository, const CommitRequest &request, const CommitObserver &observer,
                     const Plan *shown)
{
    const QString recovery = Transaction::recover(repository);
    Transaction transaction(repository);
    if (request.target != CommitRequest::WorkTree)
        transaction.checkGitIsIdle();
    const Plan plan = makePlan(repository, request, observer, shown);
    const QString change = shown ? whatChanged(repository, *shown, plan) : QString();
    if (!change.isEmpty())
        throw PlanOutdated(change);
    CommitOutcome outcome = Committer(repository, request, plan, observer).run(transaction);
    if (!recovery.isEmpty())
        outcome.notes.prepend(recovery);
    return outcome;
}

} // namespace stet
