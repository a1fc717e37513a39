#pragma once

#include "engine/base/error.h"
#include "engine/commit/batch.h"
#include "engine/commit/carriedfix.h"

namespace stet {

/// How commits are made. Travels whole from the command line or the settings to where each option acts.
struct CommitOptions {
    bool signsOff = false;
    bool skipsHooks = false;
    /// Has to pass on each tree to be committed.
    QStringList checkCommand;
    /// Rewrites the files that are added as its last arguments.
    QStringList formatterCommand;
    QString messageTemplate;
    /// Globs of the files that the review brought in, for scanning another base alike.
    QStringList includes;
    /// The index of the scans may say which files a rename need not read.
    bool usesCache = true;
    /// Where the fixes are somebody else's: by path, who has changed each file, as "Name <address> seconds zone".
    std::map<std::string, QStringList> authorsByPath;
};

struct CommitRequest {
    enum Target : std::uint8_t {
        CurrentBranch,
        /// Switches to it.
        NewBranch,
        /// For separate pull requests. The work tree stays as it is.
        BranchPerPart,
        /// Into the last of Stet's commits.
        Amend,
        /// Into `fixup!` commits, as far as the lines come from the user's unpushed commits.
        Fixup,
        /// These two make Stet's commits on a branch again, and take no parts.
        Drop,
        Rebase,
        /// The index and the work tree, to be committed by hand.
        Staged,
        WorkTree,
    };

    std::vector<Batch> parts;
    Target target = CurrentBranch;
    /// The new branch, or what the names of several begin with.
    QString branch;
    /// The revision that new branches start from, HEAD if empty; or that of a rebase, each branch's upstream if empty.
    QString base;
    /// Those that a drop or a rebase makes again; the current one if there are none. The checkout stays on its branch.
    QStringList remadeBranches;
    /// For a drop: the typos or old names, and the paths that it is limited to.
    std::vector<std::string> droppedWords;
    std::vector<std::string> droppedPaths;
    CommitOptions options;

    bool commits() const { return target < Staged; }
    bool makesBranches() const { return target == NewBranch || target == BranchPerPart; }
    bool remakes() const { return target == Drop || target == Rebase; }
};

/// Called on the thread that commits.
struct CommitObserver {
    std::function<void(const QString &)> onStep = [](const QString &) {};
    /// Within a step that can tell.
    std::function<void(std::size_t done, std::size_t total)> onProgress = [](std::size_t, std::size_t) {};
    /// What hooks, the formatter and the check print.
    std::function<void(const QString &)> onOutput = [](const QString &) {};
    /// Gets the patch that a hook made to the batch's own files.
    std::function<bool(const QString &)> includesHookChanges = [](const QString &) { return false; };
    std::stop_token stop;

    /// Throws Cancelled after a stop.
    void checkStop() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }
};

struct CommitOutcome {
    struct Commit {
        ObjectId id;
        QString branch;
        QString subject;
    };

    std::vector<Commit> commits;
    std::size_t fixCount = 0;
    std::size_t filesChanged = 0;
    /// What a rebase has made of each fix.
    std::vector<CarriedFix> carried;
    /// What else was left out, carried over or not committed, and why.
    QStringList notes;
    /// By which an undo knows this batch; empty if nothing has changed.
    QString batchId;
};

/// A hook, the formatter or the check said no. Nothing has changed, and there are ways around it.
class Vetoed : public Error {
public:
    using Error::Error;
};

/// The repository has changed since a plan was shown. Says how.
class PlanOutdated : public Error {
public:
    using Error::Error;
};

} // namespace stet
