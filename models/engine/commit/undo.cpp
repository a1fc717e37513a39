#include "engine/commit/commit.h"
#include "engine/commit/commitmaker.h"
#include "engine/commit/transaction.h"
#include "engine/text/files.h"

namespace stet {

namespace {

class Undo {
    Q_DECLARE_TR_FUNCTIONS(Undo)
};

std::uint64_t stampOfLastBatch(const Repository &repository)
{
    return stampOf(repository.stetFolder() + "/last-batch.json");
}

/// For branches that the user is not on: only the references go back.
void takeBackElsewhere(const Repository &repository, const Journal &last, Journal &undo)
{
    const std::string worktrees = outputOf(repository.git({"worktree", "list", "--porcelain"}));
    for (const auto &[name, before, after] : last.references) {
        const ObjectId now = repository.resolve(name);
        if (now.empty() || now == before)
            continue;
        if (now != after || name == "HEAD" || worktrees.contains("branch " + name + '\n')) {
            throw Error(Undo::tr("“%1” cannot be undone from here: %2 has moved on or is checked out.")
                            .arg(last.title, name == "HEAD" ? "HEAD" : Head{{}, name}.branch()));
        }
        undo.references.push_back({name, after, before});
    }
}

/// History has grown since, and is not rewritten: a new commit takes the fixes back.
ObjectId makeRevertCommit(const Repository &repository, const Journal &last, const Journal &undo,
                          const CommitObserver &observer)
{
    TreeChanges changes;
    for (const auto &[now, back] : undo.files) {
        if (!now.head.id.empty()) {
            changes.try_emplace(now.path);
            changes[back.path] = back.head;
        }
    }
    const CommitRequest request;
    const ObjectId &tip = undo.headBefore.commit;
    return CommitMaker(repository, request, observer)
        .make(repository.treeOf(tip), changes, tip, QString("Revert \"%1\"\n").arg(last.title));
}

} // namespace

QString undoLastBatch(const Repository &repository, const CommitObserver &observer)
{
    // Rolling back an interrupted batch, or finishing an interrupted undo, is the undo that was asked for.
    const std::uint64_t stampBefore = stampOfLastBatch(repository);
    QString recovery = Transaction::recover(repository);
    Transaction transaction(repository);
    const std::optional<Journal> last = transaction.lastApplied();
    const bool hasJustFinished = stampOfLastBatch(repository) != stampBefore;
    if (!last || (!recovery.isEmpty() && !hasJustFinished))
        return recovery;
    transaction.checkGitIsIdle();
    const Head head = repository.head();
    Journal undo{.title = last->title, .isUndo = true, .headBefore = head, .headAfter = head};
    QString summary = Undo::tr("Undid “%1”.").arg(last->title);
    QStringList incomplete;
    const bool movedHead = last->headAfter != last->headBefore;
    if (!last->references.empty() && (!movedHead || !repository.isPartOf(last->headAfter.commit, "HEAD"))) {
        takeBackElsewhere(repository, *last, undo);
    } else {
        undo.files = transaction.reversal(*last, incomplete);
    }
    if (movedHead && repository.isPartOf(last->headAfter.commit, "HEAD")) {
        const Head &earlier = last->headBefore;
        const bool canReturn = head == last->headAfter
            && (earlier.reference.empty() || repository.resolve(earlier.reference) == earlier.commit);
        if (head.commit == last->headAfter.commit) {
            undo.headAfter = canReturn ? earlier : Head{earlier.commit, head.reference};
        } else if (const ObjectId revert = makeRevertCommit(repository, *last, undo, observer); !revert.empty()) {
            undo.headAfter.commit = revert;
            summary = Undo::tr("Undid “%1” with the new commit %2, since other commits follow it.")
                          .arg(last->title, toQString(revert).first(10));
        }
        undo.references.push_back(
            {head.reference.empty() ? "HEAD" : head.reference, head.commit, undo.headAfter.commit});
    }
    transaction.apply(undo, observer.onStep);
    if (!incomplete.isEmpty())
        summary += ' '
            + Undo::tr("Fixes stay where you have edited their lines since, or git has pruned the earlier version: %1.")
                  .arg(incomplete.join(", "));
    return recovery.isEmpty() ? summary : recovery + ' ' + summary;
}

bool hasBatchToUndo(const Repository &repository) { return stampOfLastBatch(repository) != 0; }

} // namespace stet
