#pragma once

#include "engine/decisions/decision.h"

namespace stet {

class StoreConnection;

/// The reviewer's decisions and own corrections, in SQLite under the work tree's git folder.
/// Each call opens its own connection, so any thread may make it, and so may a second Stet.
class DecisionStore {
    Q_DECLARE_TR_FUNCTIONS(DecisionStore)

public:
    static constexpr int formatVersion = 2;

    /// The review of somebody else's branch has a store of its own, by the commit that is reviewed. So no decision
    /// passes to what its author pushes later, or to a finding of Stet's.
    explicit DecisionStore(RepositoryLocation location, const ObjectId &reviewed = {});
    explicit DecisionStore(const Repository &repository) : DecisionStore(repository.location()) {}

    struct Content {
        std::vector<DecisionRecord> records;
        /// The reviewer's own corrections, by the word in lower case.
        std::map<std::string, std::string> corrections;
        /// If a damaged store was set aside, this tells the user so.
        QString notice;
    };

    /// Throws Error if the store is from a later Stet or is busy.
    Content load() const;

    /// Saves all of the records or none. Saving an undecided record deletes it. Throws Error.
    void save(const std::vector<DecisionRecord> &records) const;
    /// An empty correction removes the word's entry.
    void saveCorrection(const std::string &word, const std::string &correction) const;

    /// Adds to the ledger, which says what Stet has put into each of its commits. The keys are hashes of the paths and
    /// of the lines that the commit changes.
    void saveCommit(const std::string &pathsKey, const std::vector<std::string> &linesKeys,
                    const QByteArray &entry) const;

    /// Looks up any number of commits in the ledger through one connection. It belongs to one thread, and throws Error.
    class CommitReader {
    public:
        explicit CommitReader(const DecisionStore &store);
        ~CommitReader();
        Q_DISABLE_COPY_MOVE(CommitReader)

        bool isEmpty() const { return !m_connection; }
        /// Returns the entries that were saved with this key of paths, by the key of their lines.
        std::map<std::string, QByteArray> commitsWith(const std::string &pathsKey) const;

    private:
        std::unique_ptr<StoreConnection> m_connection;
    };

private:
    RepositoryLocation m_location;
    QString m_path;
};

} // namespace stet
