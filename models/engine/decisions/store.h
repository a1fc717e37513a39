#pragma once

#include "engine/decisions/decision.h"

namespace stet {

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
        /// By lower-case word.
        std::map<std::string, std::string> corrections;
        /// Says so if a damaged store was set aside.
        QString notice;
    };

    /// Throws Error if the store is from a later Stet or is busy.
    Content load() const;

    /// All or none. An undecided record is deleted. Throws Error.
    void save(const std::vector<DecisionRecord> &records) const;
    /// An empty correction removes it.
    void saveCorrection(const std::string &word, const std::string &correction) const;

    /// What Stet has put into a commit. The keys are digests of the paths and of the lines that it changes.
    void saveCommit(const std::string &pathsKey, const std::vector<std::string> &linesKeys,
                    const QByteArray &entry) const;
    /// By the key of their lines.
    std::map<std::string, QByteArray> commitsWith(const std::string &pathsKey) const;

private:
    RepositoryLocation m_location;
    QString m_path;
};

} // namespace stet
