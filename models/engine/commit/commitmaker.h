#pragma once

#include "engine/commit/commitidentity.h"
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
        /// The commit whose author, encoding and notes it takes over; empty for a new one.
        ObjectId replaces;
        /// The message has been through hooks and clean-up before, as part of that commit.
        bool keepsMessage = false;
        /// In place of the user, for a new commit.
        QString author;
    };

    /// A commit on one that it made keeps what a hook did to that. Throws Vetoed, Error or Cancelled.
    ObjectId make(const Draft &draft);

    /// No commit can be made after this.
    void removeScratchTree() { m_scratch.remove(); }
    /// Gives each commit that it has made the notes of the one that it replaces. Throws Error.
    void copyNotes() const;
    void runPostCommitHook() const;

private:
    ObjectId withEarlierHookChanges(const ObjectId &tree) const;
    ObjectId runPreCommitHook(const ObjectId &tree, const ObjectId &parent);
    std::string finalMessage(const Draft &draft, const ObjectId &tree);
    ObjectId writeCommit(const Draft &draft, const ObjectId &tree, const std::string &message) const;

    const Repository &m_repository;
    CommitOptions m_options;
    const CommitObserver &m_observer;
    ScratchTree m_scratch;
    /// These two are of the last commit that was made.
    Environment m_onBranch;
    std::optional<CommitIdentity> m_identity;
    /// A line for each rewritten commit, as `git notes copy` reads it.
    std::string m_rewritten;
    ObjectId m_lastMade;
    /// By path, each a file before and after the hook.
    std::multimap<std::string, std::pair<ObjectId, ObjectId>> m_hookChanges;
};

} // namespace stet
