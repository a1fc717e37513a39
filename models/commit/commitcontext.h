#pragma once

#include "engine/branches/sending.h"
#include "engine/config/config.h"

namespace stet {

/// What the dialogs need to know of the repository, read off the GUI thread before one opens.
struct CommitContext {
    CommitContext(const Repository &repository, const Config &config);

    static QString namingAuthor(const QString &identity);

    Branches branches;
    /// The user has unpushed commits of their own, which fixups could go into.
    bool hasUnpushedCommits = false;
    /// A line that names the author, or says why git has none.
    QString author;
    /// The word lists and settings that Stet may have added to, if they differ from HEAD's.
    std::vector<std::string> changedLists;
    /// These commands come from the repository, so they run only once the user has allowed them.
    QStringList offeredCheck;
    QList<QStringList> offeredFormatters;
};

} // namespace stet
