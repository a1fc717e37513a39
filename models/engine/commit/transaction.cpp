#include "engine/commit/transaction.h"

#include "engine/commit/reversal.h"
#include "engine/commit/workversions.h"
#include "engine/git/index.h"
#include "engine/git/switching.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <filesystem>
#include <thread>

namespace stet {

namespace fs = std::filesystem;

Transaction::Transaction(const Repository &repository, std::try_to_lock_t)
    : m_repository(repository)
    , m_pendingPath(repository.stetFolder() + "/journal.json")
    , m_lastPath(repository.stetFolder() + "/last-batch.json")
{
    repository.makeStetFolder();
    const std::string lockPath = repository.stetFolder() + "/work.lock";
    m_isLocked = m_lock.emplace(lockPath).tryLock();
    repository.share(lockPath);
}

Transaction::Transaction(const Repository &repository) : Transaction(repository, std::try_to_lock)
{
    if (!m_lock->isOpen())
        throw Error(tr("Cannot write to %1. Check that the disk has space and that you may write there.")
                        .arg(printable(repository.stetFolder())));
    if (!m_isLocked)
        throw Error(tr("Another Stet is changing this repository. Try again when it is done."));
}

void Transaction::checkGitIsIdle() const
{
    if (const QString operation = m_repository.operationInProgress(); !operation.isEmpty())
        throw Error(
            tr("A %1 is in progress. Finish it, or end it with “git %1 --abort”, and try again.").arg(operation));
    // An editor's `git status` holds the lock for a moment.
    const std::string lock = m_repository.gitFolder() + "/index.lock";
    for (int tries = 0; tries < 50 && stampOf(lock) != 0; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (stampOf(lock) != 0)
        throw Error(
            tr("%1 exists, so another git process is at work. Wait for it; if none is running, delete that file.")
                .arg(printable(lock)));
}

void Transaction::apply(const Journal &journal, const StepObserver &onStep)
{
    // What keeps an interrupted batch from being recovered has to go first.
    if (stampOf(m_pendingPath) != 0) {
        checkGitIsIdle();
        throw Error(
            tr("An interrupted batch has to be taken back first, so nothing was changed. To give it up, delete %1.")
                .arg(printable(m_pendingPath)));
    }
    checkDestinations(journal);
    onStep(tr("Writing the journal"));
    journal.write(m_pendingPath);
    m_repository.share(m_pendingPath);
    bool hasBegun = false;
    try {
        onStep(tr("Locking the branch"));
        const QString reason = journal.isUndo ? "stet undo: " : journal.switches ? "stet: " : "commit: ";
        PreparedReferences references(m_repository, journal.references, journal.headBefore, reason + journal.title);
        if (m_repository.head() != journal.headBefore)
            throw Error(tr("HEAD moved meanwhile, so nothing was changed. Try again."));
        hasBegun = true;
        if (!journal.checkout.empty())
            onStep(tr("Checking out files"));
        switchFiles(m_repository, journal.checkedOut(&TreeDifference::before),
                    journal.checkedOut(&TreeDifference::after));
        for (const Journal::File &file : journal.files) {
            onStep(tr("Writing %1").arg(printable(file.after.path)));
            writeWorkFile(file);
        }
        // Before the branch moves: the other way round, a crash would leave the fixes staged as reverted.
        onStep(tr("Updating the index"));
        updateIndex(journal.files);
        onStep(tr("Moving the branch"));
        references.commit();
    } catch (const std::exception &failure) {
        try {
            if (hasBegun)
                rollBack(journal);
            fs::remove(m_pendingPath);
        } catch (const std::exception &) {
            throw Error(tr("%1 Some files hold their fixes already; Stet will take them back when it next starts.")
                            .arg(QString::fromUtf8(failure.what())));
        }
        throw;
    }
    onStep(tr("Closing the journal"));
    finish(journal, true);
}

void Transaction::checkDestinations(const Journal &journal) const
{
    std::optional<std::vector<TrackedFile>> tracked;
    for (const auto &[before, after] : journal.files) {
        if (before.path == after.path)
            continue;
        if (!tracked)
            tracked = trackedFiles(m_repository);
        if ((!before.work.empty() && stampOf(m_repository.pathOf(after.path)) != 0)
            || (!before.index.id.empty() && findTracked(*tracked, after.path)))
            throw Error(tr("%1 cannot move to %2, which exists already. Move that file away and try again.")
                            .arg(printable(before.path), printable(after.path)));
    }
}

void Transaction::writeWorkFile(const Journal::File &file) const
{
    const auto &[before, after] = file;
    const std::string from = m_repository.pathOf(before.path);
    const std::string to = m_repository.pathOf(after.path);
    if (before.work.empty() || (before.work == after.work && from == to && !file.changesMode()))
        return;
    const std::string bytes = workVersion(m_repository, after.work);
    const FileContent current = readFile(from);
    if (!current.wasRead() || hashOf(current.bytes) != before.work || passesSymlink(m_repository.root(), before.path)
        || passesSymlink(m_repository.root(), after.path))
        throw Error(tr("%1 changed meanwhile, so nothing was done. Try again.").arg(printable(before.path)));
    if (from != to) {
        std::error_code error;
        fs::create_directories(folderOf(to), error);
        if (stampOf(to) == 0)
            fs::rename(from, to, error);
        if (error || stampOf(from) != 0)
            throw Error(tr("Cannot move %1 to %2.").arg(printable(before.path), printable(after.path)));
        // Only empty folders go.
        for (std::string_view folder = folderOf(before.path); !folder.empty(); folder = folderOf(folder))
            fs::remove(m_repository.pathOf(folder), error);
    }
    if (before.work != after.work)
        replaceFile(to, bytes);
    if (file.changesMode())
        setExecutable(to, after.head.mode == Entry::executableMode);
}

void Transaction::updateIndex(const std::vector<Journal::File> &files) const
{
    TreeChanges before;
    TreeChanges after;
    for (const Journal::File &file : files) {
        if (file.before.index == file.after.index
            && (file.before.path == file.after.path || file.before.index.id.empty()))
            continue;
        before[file.before.path] = file.before.index;
        after[file.after.path] = file.after.index;
    }
    swapIndexEntries(m_repository, before, after);
}

void Transaction::finish(const Journal &journal, bool switchesBranch) const
{
    if (const Head head = m_repository.head(); switchesBranch && head.reference != journal.headAfter.reference) {
        const QString reason = QString("checkout: moving from %1 to %2").arg(head.branch(), journal.headAfter.branch());
        const bool detaches = journal.headAfter.reference.empty();
        outputOf(m_repository.git(
            detaches
                ? QStringList{"update-ref", "--no-deref", "-m", reason, "HEAD", toQString(journal.headAfter.commit)}
                : QStringList{"symbolic-ref", "-m", reason, "HEAD", toQString(journal.headAfter.reference)}));
    }
    if (journal.isUndo) {
        // The branch that the batch had made.
        if (const std::string &left = journal.headBefore.reference;
            !left.empty() && left != m_repository.head().reference && left != journal.headAfter.reference)
            run(m_repository.git({"update-ref", "-d", toQString(left), toQString(journal.headAfter.commit)}));
        fs::remove(m_lastPath);
        fs::remove(m_pendingPath);
    } else {
        fs::rename(m_pendingPath, m_lastPath);
    }
    pruneWorkVersions(m_repository, journal.isUndo ? Journal() : journal);
    // Scripts that use git's plumbing would otherwise take the rewritten files for changed.
    if (!journal.references.empty())
        run(m_repository.git({"update-index", "-q", "--refresh"}));
}

QStringList Transaction::rollBack(const Journal &journal) const
{
    for (const Journal::File &file : journal.files)
        removePartialWrite(m_repository.pathOf(file.after.path));
    const Reversal reversal = reversalOf(m_repository, journal, Reversal::OfInterrupted);
    for (const Journal::File &file : reversal.files)
        writeWorkFile(file);
    updateIndex(reversal.files);
    restoreSwitched(m_repository, journal.checkedOut(&TreeDifference::before),
                    journal.checkedOut(&TreeDifference::after));
    return reversal.incomplete;
}

} // namespace stet
