#pragma once

#include "engine/git/repository.h"

namespace stet {

/// "Name <address>", of "Name <address> seconds zone".
inline QString withoutTime(const QString &identity) { return identity.section('>', 0, -2) + '>'; }

/// Who a commit is by, and the encoding in which it says so.
class CommitIdentity {
    Q_DECLARE_TR_FUNCTIONS(CommitIdentity)

public:
    /// The user's, by git's settings under these variables. Throws Error if git has none.
    explicit CommitIdentity(const Repository &repository, const Environment &onBranch = {});

    /// Takes over the author and the encoding of a commit that is rewritten.
    void adopt(const CommitFacts &replaced);
    /// "Name <address> seconds zone".
    void setAuthor(const QString &author) { m_author = author; }
    /// Turns to UTF-8 if the encoding cannot hold the names and this message.
    void makeRoomFor(const QString &message);

    /// "Name <address>".
    QString author() const;
    QString committer() const;
    /// As git tells a hook of the author.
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
