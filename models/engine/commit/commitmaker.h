#pragma once

#include "engine/commit/plan.h"
#include "engine/commit/scratchtree.h"

namespace stet {

/// Makes commit objects as `git commit` would: identity, hooks, sign-off and signature. Moves no
/// reference and touches no file of the user's.
class CommitMaker {
    Q_DECLARE_TR_FUNCTIONS(CommitMaker)

public:
    /// Throws Error if git has no identity.
    CommitMaker(const Repository &repository, const CommitRequest &request, const CommitObserver &observer);

    /// "Name <address>". Throws Error if git has none.
    static QString author(const Repository &repository);

    /// HEAD's tree with the edits of these parts, and nothing else.
    static TreeChanges changesOf(const Repository &repository, const Plan &plan, PartRange parts);

    /// Nothing if the changes leave the parent's tree as it is. Throws Vetoed, Error or Cancelled.
    ObjectId make(const ObjectId &baseTree, TreeChanges changes, const ObjectId &parent, const QString &message);

    /// The bytes with what an accepted formatter hook did to that file.
    std::string formatted(const std::string &path, std::string bytes) const;

    void runPostCommitHook() const;

private:
    ObjectId runPreCommitHook(const ObjectId &tree, const TreeChanges &changes);
    std::string finalMessage(const QString &message, const ObjectId &tree);

    const Repository &m_repository;
    const CommitRequest &m_request;
    const CommitObserver &m_observer;
    ScratchTree m_scratch;
    QString m_committer;
    /// By path, each a file before and after the hook.
    std::multimap<std::string, std::pair<std::string, std::string>> m_formatting;
};

} // namespace stet
