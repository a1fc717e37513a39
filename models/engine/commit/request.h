#pragma once

#include "engine/commit/batch.h"
#include "engine/error.h"
#include "engine/git/repository.h"

namespace stet {

struct CommitRequest {
    enum Target : std::uint8_t {
        CurrentBranch,
        /// Switches to it.
        NewBranch,
        /// Each from HEAD, for separate pull requests. The work tree stays as it is.
        BranchPerPart,
        /// The index and the work tree, to be committed by hand.
        Staged,
        WorkTree,
    };

    /// Each with its message.
    std::vector<Batch> parts;
    Target target = CurrentBranch;
    /// The new branch, or what the names of several begin with.
    QString branch;
    bool signsOff = false;
    bool skipsHooks = false;
    /// Has to pass on each tree to be committed.
    QStringList checkCommand;

    bool commits() const { return target < Staged; }
};

/// Called on the thread that commits.
struct CommitObserver {
    std::function<void(const QString &)> onStep = [](const QString &) {};
    /// What hooks and the check print.
    std::function<void(const QString &)> onOutput = [](const QString &) {};
    /// Gets the patch that a hook made to the batch's own files.
    std::function<bool(const QString &)> includesHookChanges = [](const QString &) { return false; };
    std::stop_token stop;
};

struct CommitOutcome {
    struct Commit {
        ObjectId id;
        QString branch;
        QString subject;
        std::size_t part = 0;
    };

    std::vector<Commit> commits;
    std::size_t placesChanged = 0;
    std::size_t filesChanged = 0;
    /// What was left out or not committed, and why.
    QStringList notes;
};

/// A hook or the check said no. Nothing has changed, and there are ways round it.
class Vetoed : public Error {
public:
    using Error::Error;
};

} // namespace stet
