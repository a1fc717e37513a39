#pragma once

#include "engine/base/error.h"
#include "engine/commit/batch.h"
#include "engine/commit/carriedfix.h"

// What the window or the command line asks the commit engine to do, and what it gets back.
namespace stet {

/// How commits are made. The whole struct is passed from the command line or the settings to where each option acts.
struct CommitOptions {
    bool signsOff = false;
    bool skipsHooks = false;
    /// A program and its arguments, which has to succeed on each tree to be committed. It is empty for no check.
    QStringList checkCommand;
    /// A formatter that rewrites files in place. Their paths are appended to it.
    QStringList formatterCommand;
    QString messageTemplate;
    /// The globs with which the review included further files, so that another base is scanned in the same way.
    QStringList includes;
    /// Whether the cached word index may be used to skip the files that cannot hold a renamed name.
    bool usesCache = true;
    /// If the fixes come from somebody else's branch, who has changed each file there, as "Name <address> seconds
    /// zone".
    std::map<std::string, QStringList> authorsByPath;
};

struct CommitRequest {
    enum Target : std::uint8_t {
        CurrentBranch,
        /// Commits on a new branch, and switches to it.
        NewBranch,
        /// Makes a branch for each part, for separate pull requests. The work tree stays as it is.
        BranchPerPart,
        /// Adds the fixes to the last of Stet's commits.
        Amend,
        /// Makes `fixup!` commits of the fixes whose lines come from the user's unpushed commits.
        Fixup,
        /// These two rewrite Stet's commits on a branch, without some fixes or on another base. They take no parts.
        Drop,
        Rebase,
        /// These two make no commit. They write the fixes to the index and the work tree, or to the work tree alone.
        Staged,
        WorkTree,
    };

    /// One batch for each commit.
    std::vector<Batch> parts;
    Target target = CurrentBranch;
    /// The name of the new branch, or the common prefix if there are several.
    QString branch;
    /// The revision that new branches start from, or HEAD if it is empty. For a rebase it is the new base, or each
    /// branch's upstream if it is empty.
    QString base;
    /// The branches that a drop or a rebase rewrites; the current one if there are none. HEAD stays on its branch.
    QStringList remadeBranches;
    /// For a drop: the typos or old names, and the paths that it is limited to.
    std::vector<std::string> droppedWords;
    std::vector<std::string> droppedPaths;
    CommitOptions options;

    bool commits() const { return target < Staged; }
    bool makesBranches() const { return target == NewBranch || target == BranchPerPart; }
    /// Whether it rewrites existing commits of Stet's instead of committing new fixes.
    bool remakes() const { return target == Drop || target == Rebase; }
};

/// Lets the caller follow and cancel a commit. Its functions are called on the thread that commits.
struct CommitObserver {
    std::function<void(const QString &)> onStep = [](const QString &) {};
    /// Reports progress within a step, if the step can measure it.
    std::function<void(std::size_t done, std::size_t total)> onProgress = [](std::size_t, std::size_t) {};
    /// Receives what hooks, the formatter and the check print.
    std::function<void(const QString &)> onOutput = [](const QString &) {};
    /// Receives the patch that a hook has made to the batch's own files, and returns whether to commit it too.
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
        /// For an amend, this counts only the fixes that were added.
        std::size_t fixCount = 0;
    };

    std::vector<Commit> commits;
    std::size_t fixCount = 0;
    std::size_t filesChanged = 0;
    /// What a rebase has made of each fix.
    std::vector<CarriedFix> carried;
    /// What else was left out, carried over or not committed, and why.
    QStringList notes;
    /// Identifies this batch to a later undo; empty if nothing has changed.
    QString batchId;
};

/// A hook, the formatter or the check has refused the commit. Nothing has changed, and the user can try again without
/// it.
class Vetoed : public Error {
public:
    using Error::Error;
};

/// The repository has changed since a plan was shown. The message says how.
class PlanOutdated : public Error {
public:
    using Error::Error;
};

} // namespace stet
