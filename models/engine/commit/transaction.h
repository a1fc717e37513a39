#pragma once

#include "engine/base/system.h"
#include "engine/commit/journal.h"

#include <mutex>

namespace stet {

/// Changes the work tree, the index and references together, or not at all. While it exists, no
/// other Stet changes this work tree.
class Transaction {
    Q_DECLARE_TR_FUNCTIONS(Transaction)

public:
    /// Called before each step that changes something.
    using StepObserver = std::function<void(const QString &)>;

    /// Throws Error if another Stet is at work.
    explicit Transaction(const Repository &repository);

    /// Finishes, rolls back or leaves what a killed Stet left, and says which; empty if there was nothing.
    static QString recover(const Repository &repository);

    /// Throws Error during a merge or rebase, or while the index is locked.
    void checkGitIsIdle() const;

    /// Throws Error after rolling back.
    void apply(const Journal &journal, const StepObserver &onStep);

    std::optional<Journal> lastApplied() const { return Journal::read(m_lastPath); }

private:
    /// May be left without the lock.
    Transaction(const Repository &repository, std::try_to_lock_t);

    void checkDestinations(const Journal &journal) const;
    void writeWorkFile(const Journal::File &file) const;
    void updateIndex(const std::vector<Journal::File> &files) const;
    void finish(const Journal &journal, bool switchesBranch) const;
    /// Returns the files that keep fixes, because they have been edited since.
    QStringList rollBack(const Journal &journal) const;

    // In recovery.cpp.
    QString recoverFrom(const Journal &journal) const;
    void removeOwnLocks(const Journal &journal) const;
    bool mayStillSwitch(const Journal &journal) const;

    const Repository &m_repository;
    std::string m_pendingPath;
    std::string m_lastPath;
    std::optional<FileLock> m_lock;
    bool m_isLocked = false;
};

} // namespace stet
