#pragma once

#include "engine/commit/scratchtree.h"

namespace stet {

/// Runs the project's formatter on a tree with fixes, and keeps only those of its changes that the fixes caused.
class Formatter {
    Q_DECLARE_TR_FUNCTIONS(Formatter)

public:
    Formatter(const Repository &repository, ScratchTree &scratch, const CommitObserver &observer);

    /// Returns `fixedTree` with the formatting that its fixes call for, or unchanged if the command is empty. The fixes
    /// must not have added or removed lines. Throws Vetoed if the formatter does not work, or refuses a file only with
    /// its fixes.
    ObjectId format(const QStringList &command, const ObjectId &unfixedTree, const ObjectId &fixedTree);

    /// Sentences for the user about the files that are left unformatted.
    const QStringList &notes() const { return m_notes; }

private:
    using Paths = std::vector<std::string>;
    /// By path, the blob that the formatter makes of a file; empty if it refuses the file.
    using Results = std::map<std::string, ObjectId>;

    Results formatted(const ObjectId &tree, const Paths &paths);
    void runOn(const QStringList &command, const ObjectId &tree, std::span<const std::string> paths);
    void checkWorksAtAll(const ObjectId &tree, const Paths &refused);
    ObjectId withProvedLayout(const ObjectId &fixedTree, TreeChanges layouts, const Results &fullyFormatted);
    void note(const QString &text);

    const Repository &m_repository;
    ScratchTree &m_scratch;
    const CommitObserver &m_observer;
    QStringList m_command;
    /// The command's results by path and blob, since the parts of a split share their files.
    std::map<std::pair<std::string, ObjectId>, ObjectId> m_cachedResults;
    QStringList m_notes;
};

} // namespace stet
