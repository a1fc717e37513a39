#pragma once

#include "engine/commit/scratchtree.h"

namespace stet {

/// Runs the project's formatter on a tree with fixes, and keeps only those of its changes that the fixes caused.
class Formatter {
    Q_DECLARE_TR_FUNCTIONS(Formatter)

public:
    /// With no command, it changes nothing.
    Formatter(const Repository &repository, ScratchTree &scratch, QStringList command, const CommitObserver &observer);

    /// The fixes must have kept the numbers of all lines. Throws Vetoed if the formatter fails.
    ObjectId format(const ObjectId &unfixedTree, const ObjectId &fixedTree);

    /// The commands of the formatters that are installed, and that the project has a configuration for.
    static QList<QStringList> offeredFor(const Repository &repository);

private:
    /// By path, the bytes of those files of the tree after the formatter.
    std::map<std::string, std::string> formatted(const ObjectId &tree, const std::vector<std::string> &paths);

    const Repository &m_repository;
    ScratchTree &m_scratch;
    QStringList m_command;
    const CommitObserver &m_observer;
    /// The formatted blob by path and blob, since the parts of a split share their files.
    std::map<std::pair<std::string, ObjectId>, ObjectId> m_known;
};

} // namespace stet
