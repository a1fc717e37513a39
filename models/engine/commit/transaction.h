#pragma once

#include "engine/commit/journal.h"

#include <QLockFile>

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

    /// Finishes or rolls back what a killed Stet left, and says which; empty if there was nothing.
    static QString recover(const Repository &repository);

    /// Throws Error during a merge or rebase, or while the index is locked.
    void checkGitIsIdle() const;

    /// Throws Error after rolling back.
    void apply(const Journal &journal, const StepObserver &onStep);

    std::optional<Journal> lastApplied() const { return Journal::read(m_lastPath); }

    /// What takes the files back from their state now, keeping edits made since. Adds the paths
    /// that cannot be taken back whole to `incomplete`.
    std::vector<Journal::File> reversal(const Journal &journal, QStringList &incomplete) const;

private:
    void writeWorkFile(const Journal::File &file) const;
    void updateIndex(const std::vector<Journal::File> &files) const;
    void finish(const Journal &journal) const;
    void rollBack(const Journal &journal) const;
    void removeOwnLocks(const Journal &journal) const;

    const Repository &m_repository;
    std::string m_pendingPath;
    std::string m_lastPath;
    QLockFile m_lock;
};

} // namespace stet
