#pragma once

#include "engine/commit/message.h"
#include "engine/commit/upstream.h"

#include <QDateTime>
#include <stop_token>

namespace stet {

/// How a local branch that ends in Stet's commits stands against the remotes, as they were last fetched.
struct BranchState {
    enum Push : std::uint8_t { NotPushed, Pushed, AddedTo, Rewritten, HasOthersCommits };

    Head head;
    bool isCurrent = false;
    /// It is a copy of one of the project's own branches, such as main, which cannot be pushed under its name.
    bool isProjects = false;
    /// The revision that an update rebases it onto. It is empty if that is not known.
    QString base;
    /// The base is another of these branches.
    bool isStacked = false;
    /// The commit below Stet's.
    ObjectId bottom;
    /// The subjects of Stet's commits, the oldest first.
    QStringList subjects;
    std::vector<Correction> corrections;
    int fixCount = 0;
    /// How many commits the base has that this branch lacks.
    int behind = 0;
    int fixedUpstream = 0;
    /// The base has its commits, or all of its fixes.
    bool isMerged = false;
    Push push = NotPushed;
    /// Where it has been pushed.
    RemoteBranch pushedAs;

    QString name() const { return head.branch(); }
    /// These two say what "Update all" and "Push all" take. An update would leave behind what others have added.
    bool needsUpdate() const { return !isMerged && behind > 0 && push != HasOthersCommits; }
    bool needsPush() const
    {
        const bool holdsStaleBase = isStacked && behind > 0;
        return !isMerged && !isProjects && !holdsStaleBase && push != Pushed && push != HasOthersCommits;
    }
    /// Returns a text such as "pushed · 300 behind · 3 fixed upstream".
    QString description() const;
};

struct BranchStates {
    Head head;
    /// These are in the order of their names.
    std::vector<BranchState> all;
    QStringList remotes;
    /// These have names such as origin/main.
    QStringList remoteBranches;
    /// Where a branch that has not been pushed is to go: where the others are, or else where `git push` would send it.
    QString pushRemote;
    /// The time of the last fetch, which is not valid if it is not known.
    QDateTime fetched;
    /// Stands for all that the states were worked out from.
    std::string fingerprint;
};

/// Reaches no remote. Returns `previous` if no reference has changed since that was read. Throws Error or Cancelled.
BranchStates branchStatesOf(const Repository &repository, const std::stop_token &stop = {},
                            const BranchStates &previous = {});
/// Returns all of Stet's commits on the branch, also if its base has merged them.
OwnBranch commitsOf(const Repository &repository, const BranchState &branch);

} // namespace stet
