#pragma once

#include "engine/commit/message.h"
#include "engine/commit/upstream.h"

#include <QDateTime>
#include <stop_token>

namespace stet {

/// A local branch that ends in commits of Stet's, against what was last fetched.
struct BranchState {
    enum Push : std::uint8_t { NotPushed, Pushed, AddedTo, Rewritten, HasOthersCommits };

    Head head;
    bool isCurrent = false;
    /// A copy of one of the project's own branches, such as main, which cannot be pushed under its name.
    bool isProjects = false;
    /// What it is to stand on; empty if that is not known.
    QString base;
    /// The base is another of these branches.
    bool isStacked = false;
    /// The commit below Stet's.
    ObjectId bottom;
    /// The oldest first.
    QStringList subjects;
    std::vector<Correction> corrections;
    int fixCount = 0;
    /// The commits that the base has gained.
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
    /// Such as "pushed · 300 behind · 3 fixed upstream".
    QString description() const;
};

struct BranchStates {
    Head head;
    /// In the order of their names.
    std::vector<BranchState> all;
    QStringList remotes;
    /// Such as origin/main.
    QStringList remoteBranches;
    /// Where a branch that has not been pushed is to go: where the others are, or else where `git push` would send it.
    QString pushRemote;
    /// Not valid if that is not known.
    QDateTime fetched;
};

/// Reaches no remote. Throws Error or Cancelled.
BranchStates branchStatesOf(const Repository &repository, const std::stop_token &stop = {});

/// The commits of Stet's that the state stands for, which a merged branch has too.
OwnBranch commitsOf(const Repository &repository, const BranchState &branch);

} // namespace stet
