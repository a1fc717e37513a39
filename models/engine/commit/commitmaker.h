#pragma once

#include "engine/commit/scratchtree.h"

namespace stet {

/// Makes commit objects as `git commit` would: identity, hooks, clean-up, sign-off and signature. Moves no
/// reference and touches no file of the user's.
class CommitMaker {
    Q_DECLARE_TR_FUNCTIONS(CommitMaker)

public:
    CommitMaker(const Repository &repository, CommitOptions options, const CommitObserver &observer);

    /// "Name <address>". Throws Error if git has none.
    static QString author(const Repository &repository);

    struct Draft {
        Head parent;
        ObjectId tree;
        QString message;
        /// Empty for the user, now.
        Environment author;
    };

    /// A commit on one that it made keeps what a hook did to that. Throws Vetoed, Error or Cancelled.
    ObjectId make(const Draft &draft);

    void runPostCommitHook() const;

private:
    ObjectId withEarlierHookChanges(const ObjectId &tree) const;
    ObjectId runPreCommitHook(const ObjectId &tree, const ObjectId &parent);
    std::string finalMessage(const QString &message, const ObjectId &tree);

    const Repository &m_repository;
    CommitOptions m_options;
    const CommitObserver &m_observer;
    ScratchTree m_scratch;
    /// These three are of the branch that the last commit was made for.
    Environment m_onBranch;
    Environment m_author;
    QString m_committer;
    ObjectId m_lastMade;
    /// By path, each a file before and after the hook.
    std::multimap<std::string, std::pair<std::string, std::string>> m_hookChanges;
};

} // namespace stet
