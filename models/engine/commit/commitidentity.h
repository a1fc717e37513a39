#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Cuts git's "Name <address> seconds zone" down to "Name <address>".
inline QString withoutTime(const QString &identity) { return identity.section('>', 0, -2) + '>'; }

/// The author and the committer of a commit that is being made, and the encoding of its names and message.
class CommitIdentity {
    Q_DECLARE_TR_FUNCTIONS(CommitIdentity)

public:
    /// Starts with the user's identity. `onBranch` holds the variables with which git reads its settings for the target
    /// branch. Throws Error if git has no identity.
    explicit CommitIdentity(const Repository &repository, const Environment &onBranch = {});

    /// Takes over the author and the encoding of a commit that is rewritten.
    void adopt(const CommitFacts &replaced);
    /// "Name <address> seconds zone".
    void setAuthor(const QString &author) { m_author = author; }
    /// Falls back on UTF-8 if the encoding cannot represent the names and this message.
    void useUtf8IfNeeded(const QString &message);

    /// "Name <address>".
    QString author() const;
    QString committer() const;
    /// Returns the GIT_AUTHOR_* variables, as `git commit` sets them for hooks.
    Environment authorVariables() const;

    std::string encoded(const QString &text) const;
    /// Makes `git commit-tree` write this identity. A name that is not UTF-8 can reach it only through a file, which
    /// is written at this path.
    void applyTo(Command &commitTree, const QString &settingsPath) const;

private:
    QString m_encoding;
    /// "Name <address> seconds zone".
    QString m_author;
    QString m_committer;
};

} // namespace stet
