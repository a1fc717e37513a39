#include "engine/commit/branch.h"
#include "engine/commit/checkout.h"
#include "engine/commit/commit.h"
#include "engine/commit/commitmaker.h"
#include "engine/commit/orphaneduses.h"
#include "engine/commit/records.h"
#include "engine/commit/reversal.h"
#include "engine/commit/transaction.h"
#include "engine/decisions/store.h"

#include <QDateTime>
#include <QFileInfo>

namespace stet {

namespace {

std::string lastBatchPathOf(const Repository &repository) { return repository.stetFolder() + "/last-batch.json"; }

/// Undoes the last batch. It looks at what has become of the batch, builds the journal that reverses it, and applies
/// that. A branch is reset if the batch's commit is still its unpushed tip, and otherwise gets a revert commit.
class Undo {
    Q_DECLARE_TR_FUNCTIONS(Undo)

public:
    Undo(const Repository &repository, const Journal &last, const CommitObserver &observer)
        : m_repository(repository)
        , m_last(last)
        , m_observer(observer)
        , m_head(repository.head())
        , m_undo{.title = last.title, .isUndo = true, .headBefore = m_head, .headAfter = m_head}
        , m_summary{tr("Undid “%1”.").arg(last.title)}
    {
    }

    QString run(Transaction &transaction) &&
    {
        if (m_last.references.empty())
            undoInFiles();
        else if (isInHistoryOfHead())
            undoOnCurrentBranch();
        else
            undoAwayFromHead();
        checkNothingConflicts();
        if (m_undo.files.empty() && m_undo.checkout.empty() && m_undo.references.empty())
            throw refusal(tr("its fixes are not in the files that are checked out."));
        if (!m_undo.files.empty() || m_undo.headAfter != m_head)
            checkLinksRevertCompletely();
        transaction.apply(m_undo, m_observer.onStep);
        if (wasRewrite())
            restoreRecords(m_last.headBefore);
        for (const ReferenceChange &other : m_last.references) {
            if (!other.before.empty() && other.name != m_last.headBefore.name())
                restoreRecords({other.before, other.name});
        }
        return m_summary.join(' ');
    }

private:
    Error refusal(const QString &reason) const
    {
        return Error(tr("“%1” cannot be undone: %2").arg(m_last.title, reason));
    }

    void checkNothingConflicts()
    {
        m_incomplete.removeDuplicates();
        if (!m_incomplete.isEmpty())
            throw refusal(tr("your later changes to %1 conflict with it, or git has pruned the earlier version.")
                              .arg(m_incomplete.join(", ")));
    }

    /// Throws Error if the index or the work tree would keep an orphaned use. The tree of a revert commit is checked in
    /// revert().
    void checkLinksRevertCompletely() const
    {
        const ObjectId &earlier = (m_undo.headAfter == m_head ? m_last.headBefore : m_undo.headAfter).commit;
        const QDateTime madeAt = QFileInfo(toQString(lastBatchPathOf(m_repository))).lastModified();
        checkNoUseIsOrphaned(m_repository, m_last.traces,
                             {m_repository.hasObject(earlier) ? m_repository.treeOf(earlier) : ObjectId(), m_last.files,
                              madeAt.toMSecsSinceEpoch()},
                             m_undo);
    }

    /// Whether the batch replaced commits of the current branch, as an amend, a drop or a rebase does.
    bool wasRewrite() const
    {
        const bool isOnSameBranch = m_last.headAfter.reference == m_last.headBefore.reference;
        return isOnSameBranch
            && (m_last.switches || !m_repository.isAncestor(m_last.headBefore.commit, m_last.headAfter.commit));
    }

    /// Whether the batch's commit is in HEAD's history. After a rewrite, HEAD also has to be on the same branch: a drop
    /// or a rebase may end on the base's own commit, which other branches contain too.
    bool isInHistoryOfHead() const
    {
        return m_last.headAfter != m_last.headBefore && m_repository.isAncestor(m_last.headAfter.commit, "HEAD")
            && (!wasRewrite() || m_head.reference == m_last.headAfter.reference);
    }

    /// Returns a remote branch that holds, or may hold, one of the batch's commits up to `after`; empty if none does.
    QString publishedOn(const ObjectId &after, const QString &branch) const
    {
        if (QString unseen = unseenUpstreamOf(m_repository, branch); !unseen.isEmpty())
            return unseen;
        const OwnBranch own = OwnBranch::asFarAsKnown(m_repository, after, m_last.revertsTo);
        if (!own.commits.empty())
            return remoteBranchWith(m_repository, own.commits.front().id);
        // The ledger knows no commit here. After a drop or a rebase, that means that none is left. Otherwise the batch
        // may come from an earlier release, which kept no ledger.
        const bool movesOtherBranch
            = m_last.headAfter == m_last.headBefore && !m_last.references.front().before.empty();
        return m_last.switches || movesOtherBranch ? QString() : remoteBranchWith(m_repository, after);
    }

    /// Reverts the batch in the index and the work files.
    void undoInFiles()
    {
        Reversal reversal = reversalOf(m_repository, m_last, Reversal::OfFinished);
        m_undo.files = std::move(reversal.files);
        m_incomplete += reversal.incomplete;
        if (m_last.references.empty() && !isHeadAsBefore())
            m_summary << tr(
                "It was taken back in your files only; a commit that you have made since may still hold its fixes.");
    }

    bool isHeadAsBefore() const
    {
        const ObjectId tree = m_repository.treeOf(m_head.commit);
        return std::ranges::all_of(m_last.files, [&](const Journal::File &file) {
            return m_repository.entryIn(tree, file.before.path) == file.before.head;
        });
    }

    /// Takes HEAD back to the branch and commit from before the batch. If that branch is not available, the current
    /// one is reset instead.
    void rewindHead()
    {
        const Head &earlier = m_last.headBefore;
        if (!m_repository.hasObject(earlier.commit))
            throw refusal(tr("git has pruned the earlier commits."));
        const bool canReturn = m_head == m_last.headAfter
            && (earlier.reference.empty() || earlier.reference == m_head.reference
                || (m_repository.resolve(earlier.reference) == earlier.commit
                    && !isCheckedOut(m_repository, earlier.reference)));
        if (canReturn) {
            m_undo.headAfter = earlier;
            return;
        }
        m_undo.headAfter = Head{wasRewrite() ? earlier.commit : m_last.revertsTo, m_head.reference};
        if (m_head == m_last.headAfter)
            m_summary << tr("You stay on %1, since %2 has moved, has gone or is checked out elsewhere.")
                             .arg(m_head.branch(), earlier.branch());
    }

    /// Undoes a batch whose commit is in HEAD's history.
    void undoOnCurrentBranch()
    {
        const ObjectId &made = m_last.headAfter.commit;
        const QString remote = publishedOn(made, m_head.branch());
        const bool rewinds = m_head.commit == made && remote.isEmpty();
        if (rewinds)
            rewindHead();
        else
            m_undo.headAfter.commit = revert(m_head, made, remote);
        if (m_head.reference != m_last.headAfter.reference && m_repository.isAncestor(made, m_last.headAfter.reference))
            m_summary << tr("The branch %1 still holds it.").arg(m_last.headAfter.branch());
        if (m_undo.headAfter.commit != m_head.commit)
            m_undo.references.push_back({m_head.name(), m_head.commit, m_undo.headAfter.commit});
        undoOnOtherBranches(m_last.headAfter.name());
        if (!m_last.switches)
            return undoInFiles();
        m_undo.switches = true;
        const ObjectId tree = m_repository.treeOf(m_undo.headAfter.commit);
        // Only a rebase has no tree that lacks just the batch's own changes.
        const ObjectId unfixed = m_repository.hasObject(m_last.revertsTo) ? m_repository.treeOf(m_last.revertsTo) : "";
        journalCheckout(m_repository,
                        {.changes = differences(m_repository, m_head.commit, tree),
                         .newTree = tree,
                         .ownTree = rewinds ? unfixed : tree,
                         .undone = &m_last},
                        m_undo);
        undoInUnswitchedFiles();
    }

    /// The batch may have fixed uncommitted lines in files that switching back does not touch.
    void undoInUnswitchedFiles()
    {
        std::set<std::string> switched;
        for (const Journal::File &file : m_undo.files)
            switched.insert({file.before.path, file.after.path});
        for (const TreeDifference &each : m_undo.checkout)
            switched.insert(each.path);
        Journal rest = m_last;
        std::erase_if(rest.files, [&](const Journal::File &file) {
            return file.before.head != file.after.head || switched.contains(file.after.path);
        });
        Reversal reversal = reversalOf(m_repository, rest, Reversal::OfFinished);
        std::ranges::copy_if(reversal.files, std::back_inserter(m_undo.files),
                             [&](const Journal::File &file) { return !switched.contains(file.before.path); });
        m_incomplete += reversal.incomplete;
    }

    /// Undoes the batch on the branches that are not checked out, where only the refs change.
    void undoOnOtherBranches(const std::string &except = {})
    {
        for (const auto &[name, before, after] : m_last.references) {
            const Head branch{m_repository.resolve(name), name};
            if (name == except || name == "HEAD" || branch.commit == before || !m_repository.isAncestor(after, name))
                continue;
            if (isCheckedOut(m_repository, name))
                throw refusal(
                    tr("%1 is checked out. Switch to another branch there, and try again.").arg(branch.branch()));
            const QString remote = publishedOn(after, branch.branch());
            const ObjectId newTip = branch.commit == after && remote.isEmpty() ? before : revert(branch, after, remote);
            if (newTip != branch.commit)
                m_undo.references.push_back({name, branch.commit, newTip});
        }
    }

    /// Undoes a batch whose commits are not in HEAD's history.
    void undoAwayFromHead()
    {
        undoOnOtherBranches();
        if (!m_undo.references.empty())
            return;
        // The commit is gone, but its fixes may still be in the files, as after `git reset --soft`.
        if (m_head == m_last.headBefore && !m_last.switches)
            return undoInFiles();
        throw refusal(tr("its commit is no longer on its branch. If it was squashed or rebased, use “git revert”."));
    }

    /// Makes a commit on `tip` that reverts the batch, for history that has grown or been pushed and so must not be
    /// rewritten. Returns the new tip.
    ObjectId revert(const Head &tip, const ObjectId &made, const QString &remote)
    {
        if (m_last.revertsTo.empty())
            throw refusal(tr("the branch has been pushed or added to since. It was at %1 before.")
                              .arg(shortened(m_last.headBefore.commit)));
        if (!m_repository.hasObject(m_last.revertsTo))
            throw refusal(tr("git has pruned the earlier commits."));
        const ObjectId tree = revertedTree(m_repository, m_last, made, tip.commit, m_incomplete);
        checkNothingConflicts();
        if (tree == m_repository.treeOf(tip.commit))
            return tip.commit;
        checkNoUseIsOrphaned(m_repository, m_last.traces, m_repository.treeOf(m_last.revertsTo), tree);
        // Hooks are skipped, as in `git revert`. A hook that rejects new typos would reject every such revert.
        CommitMaker maker(m_repository, {.skipsHooks = true}, m_observer);
        ObjectId id = maker.make({tip, tree, QString("Revert \"%1\"\n").arg(m_last.title)});
        m_summary << (remote.isEmpty()
                          ? tr("Other commits follow it, so the new commit %1 reverts it.").arg(shortened(id))
                          : tr("%1 holds it, so the new commit %2 reverts it.").arg(remote, shortened(id)));
        return id;
    }

    /// After a rewrite is undone, records the fixes as committed in their earlier commits again. This also replaces the
    /// rejections that a drop has stored.
    void restoreRecords(const Head &earlier)
    try {
        const ObjectId tip = m_repository.resolve(earlier.name());
        const OwnBranch own(Ledger(m_repository), earlier.commit);
        for (const OwnCommit &commit : own.commits) {
            // After a revert the earlier commit is on no branch, and its fixes would count as still to be made.
            const ObjectId &holder = m_repository.isAncestor(commit.id, tip) ? commit.id : tip;
            DecisionStore(m_repository)
                .save(recordsOf(merged(commit.entry.rounds), committedIn(holder, earlier.branch())));
        }
    } catch (const Error &error) {
        m_summary << error.message();
    }

    const Repository &m_repository;
    const Journal &m_last;
    const CommitObserver &m_observer;
    Head m_head;
    Journal m_undo;
    QStringList m_summary;
    QStringList m_incomplete;
};

} // namespace

QString undoLastBatch(const Repository &repository, const CommitObserver &observer, const QString &batchId)
{
    // Rolling back an interrupted batch, or finishing an interrupted undo, is the undo that was asked for.
    const std::string lastPath = lastBatchPathOf(repository);
    const std::uint64_t stampBefore = stampOf(lastPath);
    QString recovery = Transaction::recover(repository);
    Transaction transaction(repository);
    if (!recovery.isEmpty())
        transaction.checkGitIsIdle();
    const std::optional<Journal> last = transaction.lastApplied();
    if (!recovery.isEmpty() && (!last || stampOf(lastPath) == stampBefore))
        return recovery;
    if (!batchId.isEmpty() && (!last || last->id != batchId))
        throw Error(Undo::tr("That batch is no longer the last one, and Stet undoes only the last."));
    if (!last)
        return {};
    transaction.checkGitIsIdle();
    const QString summary = Undo(repository, *last, observer).run(transaction);
    return recovery.isEmpty() ? summary : recovery + ' ' + summary;
}

} // namespace stet
