#pragma once

#include "engine/commit/request.h"

namespace stet {

/// Runs hooks and the check on exactly the tree to be committed, away from the user's own work.
/// The folder is kept in the user's cache, and only brought up to date for each commit.
class ScratchTree {
    Q_DECLARE_TR_FUNCTIONS(ScratchTree)

public:
    ScratchTree(const Repository &repository, const CommitObserver &observer);

    bool hasHook(const QString &name) const;

    struct HookResult {
        bool passed = true;
        /// With what the hook changed.
        ObjectId tree;
    };

    /// Passes at once if there is no such hook.
    HookResult runHook(const QString &name, const QStringList &arguments, const ObjectId &tree);
    bool runCheck(const QStringList &command, const ObjectId &tree);

private:
    Command git(const QStringList &arguments) const;
    void checkOut(const ObjectId &tree);
    /// The files that differ from the scratch index, each with its stamp.
    std::map<std::string, std::uint64_t> differingFiles() const;

    const Repository &m_repository;
    const CommitObserver &m_observer;
    QString m_hooksFolder;
    QString m_folder;
    ObjectId m_tree;
};

} // namespace stet
