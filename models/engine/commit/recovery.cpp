// The part of Transaction that recovers from a journal which a killed Stet left behind. The user may have done anything
// since, so each step first looks at the present state. If a ref has already moved, the batch is finished. Otherwise it
// is rolled back.

#include "engine/commit/scratchtree.h"
#include "engine/commit/transaction.h"
#include "engine/git/index.h"
#include "engine/git/switching.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"

#include <filesystem>

namespace stet {

QString Transaction::recover(const Repository &repository)
{
    ScratchTree::removeAbandoned();
    if (stampOf(repository.stetFolder() + "/journal.json") == 0)
        return {};
    const Transaction transaction(repository, std::try_to_lock);
    if (!transaction.m_isLocked)
        return {}; // The Stet that wrote the journal is still running.
    std::optional<Journal> journal;
    try {
        journal = Journal::read(transaction.m_pendingPath);
    } catch (const Error &damage) {
        // No later start could read it either.
        const std::string aside = transaction.m_pendingPath + ".failed";
        std::filesystem::rename(transaction.m_pendingPath, aside);
        return tr("Stet was interrupted, and cannot take back what it had begun: %1 See “git status” for fixes that are "
                  "left in your files. The journal is set aside as %2.")
            .arg(damage.message(), printable(aside));
    }
    try {
        return journal ? transaction.recoverFrom(*journal) : QString();
    } catch (const std::exception &failure) {
        return tr("Stet was interrupted, and cannot take back what it had begun yet: %1 It will try again when it next starts.")
            .arg(QString::fromUtf8(failure.what()));
    }
}

QString Transaction::recoverFrom(const Journal &journal) const
{
    removeOwnLocks(journal);
    removeUnfinishedSwitch(m_repository);
    for (const Journal::File &file : journal.files)
        removePartialWrite(m_repository.pathOf(file.after.path));
    const Head head = m_repository.head();
    const bool changesBranch = journal.headAfter.reference != journal.headBefore.reference;
    const bool hasSwitched = changesBranch && head == journal.headAfter;
    const auto hasMoved = [&](const ReferenceChange &reference) {
        // The user may have committed on top since.
        const auto &[name, before, after] = reference;
        const bool goesBack = after.empty() || (!before.empty() && m_repository.isAncestor(after, before));
        return goesBack ? !m_repository.isAncestor(before, name) : m_repository.isAncestor(after, name);
    };
    const QString title = journal.isUndo ? tr("the undo of “%1”").arg(journal.title) : tr("“%1”").arg(journal.title);
    if (std::ranges::any_of(journal.references, hasMoved)) {
        const bool switches = changesBranch && !hasSwitched && mayStillSwitch(journal);
        finish(journal, switches);
        if (changesBranch && m_repository.head().reference != journal.headAfter.reference)
            return tr("Stet was interrupted during %1. You have worked on since, so it has not switched to %2; see “git status”.")
                .arg(title, journal.headAfter.branch());
        return tr("Stet was interrupted during %1, and has now finished it.").arg(title);
    }
    if (head != journal.headBefore) {
        std::filesystem::remove(m_pendingPath);
        return tr("Stet was interrupted during %1. HEAD has moved since, so it has left your files as they are; some may "
                  "hold its changes.")
            .arg(title);
    }
    try {
        checkGitIsIdle();
    } catch (const Error &obstacle) {
        return tr("Stet was interrupted during %1, and cannot roll it back yet. %2").arg(title, obstacle.message());
    }
    const QStringList incomplete = rollBack(journal);
    std::filesystem::remove(m_pendingPath);
    if (incomplete.isEmpty())
        return tr("Stet was interrupted during %1, and has rolled it back.").arg(title);
    return tr("Stet was interrupted during %1. It has taken back what it could, but these files have changed since: %2.")
        .arg(title, incomplete.join(", "));
}

void Transaction::removeOwnLocks(const Journal &journal) const
{
    // If git was killed along with Stet, it has left its ref locks. A lock that holds this batch's commit is surely
    // Stet's.
    for (const ReferenceChange &reference : journal.references) {
        const std::string lock = (reference.name == "HEAD" ? m_repository.gitFolder() : m_repository.commonFolder())
            + '/' + reference.name + ".lock";
        const FileContent content = readFile(lock);
        if (!content.wasRead() || trimmed(content.bytes) != reference.after)
            continue;
        std::filesystem::remove(lock);
        if (reference.name == journal.headBefore.reference)
            std::filesystem::remove(m_repository.gitFolder() + "/HEAD.lock");
    }
}

/// Whether it is safe to take the last step of an interrupted batch, which points HEAD at the other branch. If the user
/// has committed, stashed or reset since, that step would leave the fixes staged as reverted.
bool Transaction::mayStillSwitch(const Journal &journal) const
{
    const ObjectId &commit = journal.isUndo ? journal.headAfter.commit : journal.headBefore.commit;
    if (m_repository.head() != Head{commit, journal.headBefore.reference}
        || m_repository.resolve(journal.headAfter.reference.empty() ? commit : journal.headAfter.reference)
            != journal.headAfter.commit)
        return false;
    const std::vector<TrackedFile> tracked = trackedFiles(m_repository);
    const auto isResetInIndex = [&](const std::string &path, const Entry &before, const Entry &after) {
        const TrackedFile *file = findTracked(tracked, path);
        const Entry now = file ? file->entry : Entry();
        return before != after && now == before;
    };
    if (journal.isUndo)
        return true;
    const auto isWrittenFileReset = [&](const Journal::File &file) {
        return isResetInIndex(file.before.path, file.before.head, file.after.head);
    };
    const auto isCheckedOutFileReset
        = [&](const TreeDifference &file) { return isResetInIndex(file.path, file.before, file.after); };
    return std::ranges::none_of(journal.files, isWrittenFileReset)
        && std::ranges::none_of(journal.checkout, isCheckedOutFileReset);
}

} // namespace stet
