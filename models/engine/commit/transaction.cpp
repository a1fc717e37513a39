#include "engine/commit/transaction.h"

#include "engine/error.h"
#include "engine/git/diff.h"
#include "engine/git/index.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <filesystem>
#include <thread>

namespace stet {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view pendingName = "/journal.json";

/// `git update-ref` with its locks taken. If Stet dies, git sees its input end and lets them go.
class PreparedReferences {
public:
    PreparedReferences(const Repository &repository, const Journal &journal)
    {
        if (journal.references.empty())
            return;
        start(m_git,
              repository.git({"update-ref", "-m", QString(journal.isUndo ? "stet undo: " : "commit: ") + journal.title,
                              "--stdin"}));
        std::string script = "start\n";
        for (const auto &[name, before, after] : journal.references) {
            // Through HEAD, so that git locks it against a switch of branch too.
            const std::string target = name == journal.headBefore.reference ? "HEAD" : name;
            script += (before.empty() ? "create " : after.empty() ? "delete " : "update ") + target;
            script += (after.empty() ? "" : ' ' + after) + (before.empty() ? "" : ' ' + before) + '\n';
        }
        exchange(script + "prepare\n", "prepare: ok");
    }

    ~PreparedReferences()
    {
        m_git.closeWriteChannel();
        m_git.waitForFinished();
    }

    void commit()
    {
        if (!m_git.program().isEmpty())
            exchange("commit\n", "commit: ok");
    }

private:
    void exchange(const std::string &request, QByteArrayView answer)
    {
        m_git.write(request.data(), qint64(request.size()));
        for (QByteArray heard; !heard.contains(answer); heard += m_git.readAllStandardOutput()) {
            if (!m_git.waitForReadyRead(-1)) {
                throw Error(Transaction::tr("Git could not move the branch, so nothing was changed: %1")
                                .arg(QString::fromUtf8(m_git.readAllStandardError()).trimmed()));
            }
        }
    }

    QProcess m_git;
};

} // namespace

Transaction::Transaction(const Repository &repository)
    : m_repository(repository)
    , m_pendingPath(repository.stetFolder() + std::string(pendingName))
    , m_lastPath(repository.stetFolder() + "/last-batch.json")
    , m_lock(toQString(repository.stetFolder() + "/lock"))
{
    std::error_code reportedByLock;
    fs::create_directories(repository.stetFolder(), reportedByLock);
    // Hooks may take long, so only a dead owner makes the lock stale.
    m_lock.setStaleLockTime(0);
    if (m_lock.tryLock())
        return;
    if (m_lock.error() == QLockFile::LockFailedError)
        throw Error(tr("Another Stet is changing this repository. Try again when it is done."));
    throw Error(tr("Cannot write to %1. Check that the disk has space and that you may write there.")
                    .arg(printable(repository.stetFolder())));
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
    onStep(tr("Writing the journal"));
    journal.write(m_pendingPath);
    try {
        onStep(tr("Locking the branch"));
        PreparedReferences references(m_repository, journal);
        if (m_repository.head() != journal.headBefore)
            throw Error(tr("HEAD moved meanwhile, so nothing was changed. Try again."));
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
            rollBack(journal);
        } catch (const std::exception &) {
            throw Error(tr("%1 Some files hold their fixes already; Stet will take them back when it next starts.")
                            .arg(QString::fromUtf8(failure.what())));
        }
        throw;
    }
    onStep(tr("Closing the journal"));
    finish(journal);
}

void Transaction::writeWorkFile(const Journal::File &file) const
{
    const auto &[before, after] = file;
    const std::string from = m_repository.pathOf(before.path);
    const std::string to = m_repository.pathOf(after.path);
    if (before.work.empty() || (before.work == after.work && from == to))
        return;
    const std::string bytes = m_repository.blob(after.work);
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

void Transaction::finish(const Journal &journal) const
{
    if (const Head head = m_repository.head();
        head.reference != journal.headAfter.reference && head.reference == journal.headBefore.reference) {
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
            left != m_repository.head().reference && left != journal.headAfter.reference)
            run(m_repository.git({"update-ref", "-d", toQString(left), toQString(journal.headAfter.commit)}));
        fs::remove(m_lastPath);
        fs::remove(m_pendingPath);
    } else {
        fs::rename(m_pendingPath, m_lastPath);
    }
    // Scripts that use git's plumbing would otherwise take the rewritten files for changed.
    if (!journal.references.empty())
        run(m_repository.git({"update-index", "-q", "--refresh"}));
}

std::vector<Journal::File> Transaction::reversal(const Journal &journal, QStringList &incomplete) const
{
    const std::vector<TrackedFile> tracked = trackedFiles(m_repository);
    const ObjectId headCommit = m_repository.head().commit;
    const ObjectId headTree = headCommit.empty() ? headCommit : m_repository.treeOf(headCommit);
    std::vector<Journal::File> files;
    for (const auto &[before, after] : journal.files) {
        const auto reverted = [&](const ObjectId &now, const ObjectId &was, const ObjectId &became) -> ObjectId {
            if (now.empty() || was == became || now == was)
                return now;
            if (now == became && (was.empty() || m_repository.hasObject(was)))
                return was;
            if (was.empty())
                return now;
            // Git prunes what no commit holds; then the committed change still shows what to take back.
            const bool isPruned = !m_repository.hasObject(was) || !m_repository.hasObject(became);
            const bool isLost = isPruned
                && (before.head.id == after.head.id || !m_repository.hasObject(before.head.id)
                    || !m_repository.hasObject(after.head.id));
            const std::string current = m_repository.blob(now, true);
            const Carried carried = isLost ? Carried{current, false}
                                           : carry(m_repository.blob(isPruned ? after.head.id : became),
                                                   m_repository.blob(isPruned ? before.head.id : was), current);
            if (!carried.isWhole && !incomplete.contains(printable(before.path)))
                incomplete << printable(before.path);
            return m_repository.writeBlob(carried.bytes);
        };
        const auto revertedEntry = [&](const Entry &now, const Entry &was, const Entry &became) {
            const ObjectId id = reverted(now.id, was.id, became.id);
            return id.empty() ? Entry() : Entry{now.mode, id};
        };

        // After a crash, the work file may have moved and the index entry not yet.
        const bool hasMoved = before.path == after.path || stampOf(m_repository.pathOf(before.path)) == 0;
        const std::string &workPath = hasMoved ? after.path : before.path;
        const FileContent content = readFile(m_repository.pathOf(workPath));
        if (content.wasRead() && !before.work.empty()
            && (workPath != before.path || hashOf(content.bytes) != before.work)) {
            const ObjectId now = m_repository.writeBlob(content.bytes);
            files.push_back({{workPath, now}, {before.path, reverted(now, before.work, after.work)}});
        }
        const TrackedFile *staged = findTracked(tracked, after.path);
        const Entry index = staged ? staged->entry : Entry();
        const Entry head = headTree.empty() ? Entry() : m_repository.entryIn(headTree, after.path);
        files.push_back({{after.path, {}, index, head},
                         {before.path,
                          {},
                          revertedEntry(index, before.index, after.index),
                          revertedEntry(head, before.head, after.head)}});
    }
    return files;
}

void Transaction::rollBack(const Journal &journal) const
{
    QStringList editedSince;
    const std::vector<Journal::File> files = reversal(journal, editedSince);
    for (const Journal::File &file : journal.files)
        removePartialWrite(m_repository.pathOf(file.after.path));
    for (const Journal::File &file : files)
        writeWorkFile(file);
    updateIndex(files);
    fs::remove(m_pendingPath);
}

void Transaction::removeOwnLocks(const Journal &journal) const
{
    // Killed along with Stet, git leaves its locks. One that holds this batch's commit is surely ours.
    for (const Journal::Reference &reference : journal.references) {
        const std::string lock = (reference.name == "HEAD" ? m_repository.gitFolder() : m_repository.commonFolder())
            + '/' + reference.name + ".lock";
        const FileContent content = readFile(lock);
        if (!content.wasRead() || trimmed(content.bytes) != reference.after)
            continue;
        fs::remove(lock);
        if (reference.name == journal.headBefore.reference)
            fs::remove(m_repository.gitFolder() + "/HEAD.lock");
    }
}

QString Transaction::recover(const Repository &repository)
{
    if (stampOf(repository.stetFolder() + std::string(pendingName)) == 0)
        return {};
    const Transaction transaction(repository);
    const std::optional<Journal> journal = Journal::read(transaction.m_pendingPath);
    if (!journal)
        return {};
    transaction.removeOwnLocks(*journal);
    const bool hasSwitched
        = journal->headAfter.reference != journal->headBefore.reference && repository.head() == journal->headAfter;
    const auto hasLanded = [&](const Journal::Reference &reference) {
        // The user may have committed on top since.
        const auto &[name, before, after] = reference;
        const bool goesBack = after.empty() || (!before.empty() && repository.isPartOf(after, before));
        return goesBack ? !repository.isPartOf(before, name) : repository.isPartOf(after, name);
    };
    const QString title = journal->isUndo ? tr("the undo of “%1”").arg(journal->title) : tr("“%1”").arg(journal->title);
    if (hasSwitched || std::ranges::any_of(journal->references, hasLanded)) {
        transaction.finish(*journal);
        return tr("Stet was interrupted during %1, and has now finished it.").arg(title);
    }
    transaction.checkGitIsIdle();
    transaction.rollBack(*journal);
    return tr("Stet was interrupted during %1, and has rolled it back.").arg(title);
}

} // namespace stet
