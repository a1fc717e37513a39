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

    /// Returns the user as "Name <address>". Throws Error if git has no identity.
    static QString author(const Repository &repository);

    /// A commit before the hooks have seen it.
    struct Draft {
        Head parent;
        ObjectId tree;
        QString message;
        /// The commit that this one rewrites, and whose author, encoding and notes it takes over; empty for a new
        /// commit.
        ObjectId replaces;
        /// The message is that of the replaced commit, and so has been through the hooks and the clean-up before.
        bool keepsMessage = false;
        /// The author of a new commit, if that is not the user, as "Name <address> seconds zone".
        QString author;
    };

    /// Runs the hooks and the check, and writes the commit. If its parent is the last commit that was made here, what
    /// the pre-commit hook changed in that one is kept. Throws Vetoed, Error or Cancelled.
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
    /// These two belong to the commit that is being made, or was made last.
    Environment m_onBranch;
    std::optional<CommitIdentity> m_identity;
    /// A line for each rewritten commit, as `git notes copy` reads it.
    std::string m_rewritten;
    ObjectId m_lastMade;
    /// The pre-commit hook's changes in this chain of commits. Each is a file's blob before and after the hook, by
    /// path.
    std::multimap<std::string, std::pair<ObjectId, ObjectId>> m_hookChanges;
};

} // namespace stet
