#pragma once

#include "engine/commit/batch.h"
#include "engine/decisions/store.h"

namespace stet {

/// What Stet has put into one commit, from which it can make that commit again.
struct LedgerEntry {
    /// The first batch, and one more for each amend. Each was accepted on the result of those before it.
    std::vector<Batch> rounds;
    /// The message as Stet wrote it, and as hooks and git's clean-up left it. Both are empty if the user wrote it.
    QString writtenMessage;
    QString committedMessage;
    /// What the branch was started from or last rebased onto, such as origin/main. It is empty if Stet made no branch.
    QString base;
    ObjectId baseCommit;
    /// The commit that the branch stood on before its last rebase.
    ObjectId formerBase;
    bool isFormatted = false;
    /// The commit is formatted with this again when it is rewritten. It is empty if none was used or none is on record.
    QStringList formatterCommand;
    /// The user has added lines below the message that Stet wrote.
    bool hasUsersLines = false;
};

/// The ledger is Stet's record of the commits that it has made. It knows a commit by what that changes, not by its id.
/// So Stet need not mark its messages, and still knows its commits after the user has reworded or rebased them.
///
/// An object of this class reads it for one task on one thread. It opens the store once, and remembers each answer.
class Ledger {
public:
    explicit Ledger(const Repository &repository) : m_repository(repository) {}

    const Repository &repository() const { return m_repository; }
    /// Returns null if Stet has not made the commit. Throws Error.
    const LedgerEntry *find(const ObjectId &commit) const;

private:
    std::optional<LedgerEntry> lookUp(const ObjectId &commit) const;

    const Repository &m_repository;
    mutable std::optional<DecisionStore::CommitReader> m_reader;
    mutable std::map<ObjectId, std::optional<LedgerEntry>> m_answers;
};

/// Throws Error.
void writeToLedger(const Repository &repository, const ObjectId &commit, const LedgerEntry &entry);

} // namespace stet
