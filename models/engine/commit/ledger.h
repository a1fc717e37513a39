#pragma once

#include "engine/commit/batch.h"

// Stet knows its commits by what they change, so that it need not mark their messages, and still knows them after
// the user has reworded or rebased them.
namespace stet {

/// What Stet has put into one commit, from which it can make that commit again.
struct LedgerEntry {
    /// The first batch, and one for each amend. Each was accepted on the result of those before it.
    std::vector<Batch> rounds;
    /// As Stet wrote it, and as it was committed. Both are empty if the message is the user's.
    QString writtenMessage;
    QString committedMessage;
    /// What its branch was started from or last moved onto, such as origin/main; empty if Stet made no branch.
    QString base;
    ObjectId baseCommit;
    /// The base before the last rebase.
    ObjectId formerBase;
    bool isFormatted = false;
    /// With which it is formatted again when it is rewritten. Empty if none was used, or none is on record.
    QStringList formatterCommand;
    /// The user has added lines below the message that Stet wrote.
    bool hasUsersLines = false;
};

/// Both throw Error.
void writeToLedger(const Repository &repository, const ObjectId &commit, const LedgerEntry &entry);
std::optional<LedgerEntry> findInLedger(const Repository &repository, const ObjectId &commit);

} // namespace stet
