#pragma once

#include "engine/decisions/decision.h"

namespace stet {

/// The reviewer's decisions and own corrections, in SQLite under the work tree's git folder.
/// Each call opens its own connection, so any thread may make it, and so may a second Stet.
class DecisionStore {
    Q_DECLARE_TR_FUNCTIONS(DecisionStore)

public:
    static constexpr int formatVersion = 1;

    explicit DecisionStore(const Repository &repository);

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

private:
    QString m_path;
};

} // namespace stet
