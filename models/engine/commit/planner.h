#pragma once

#include "engine/commit/branch.h"
#include "engine/commit/formatter.h"
#include "engine/commit/message.h"
#include "engine/commit/plan.h"

namespace stet {

class FixReplayer;

/// Does the work of makePlan. New commits are planned in plan.cpp, rewritten ones in rewriting.cpp, and the messages of
/// both in planmessages.cpp.
class Planner {
    Q_DECLARE_TR_FUNCTIONS(Planner)

public:
    Planner(const Repository &repository, const CommitRequest &request, const CommitObserver &observer);

    Plan plan(const Plan *earlier) &&;

private:
    void checkPreconditions() const;

    /// Returns the earlier plan with the present placement and the present messages.
    Plan reuse(const Plan &earlier) const;
    void planNewCommits();
    /// Where the fixes are other people's, whoever has made most is the author, and the others are named in trailers.
    void creditAuthors(PlannedCommit &commit) const;
    /// Returns a sentence for each fix that could not be placed just as it was accepted.
    QStringList notesOnPlacement() const;
    QString branchOf(std::size_t part) const;
    /// Writes HEAD's tree with the fixes and the word lists of these parts.
    ObjectId treeWith(PartRange parts);
    /// Keeps the trailers and the user's own words of the commit that it replaces, if there is one.
    void setMessage(PlannedCommit &commit, const QString &usersOwn, const OwnCommit *replaced) const;
    /// Formats the commit, and adds it to the plan unless it changes nothing.
    void add(PlannedCommit commit, const ObjectId &unformattedStart);

    void planAmend();
    /// Returns the branches that the request names, or else the current one.
    std::vector<Head> branchesToRemake() const;
    void planDrop(const Head &branch);
    void planRebases();
    void planRebase(const Head &branch);
    /// Replays the commits onto the branch's new parent, and adds them and the branch to the plan. For each commit,
    /// `rounds` has the batches that are to stay in it.
    void remake(RemadeBranch branch, std::span<const OwnCommit> commits, const std::vector<std::vector<Batch>> &rounds,
                FixReplayer &replayer);
    /// Returns the commit's tree with what a hook or a formatter did to the old commit, in each file that still has
    /// the same fixes.
    ObjectId withFormerLayout(const OwnCommit &old, const PlannedCommit &commit);
    Error notRewritable(const ObjectId &commit) const;
    /// Throws Error if a remote's default branch holds the commit. One that was made straight on main has no base by
    /// which OwnBranch could tell that.
    void checkIsNotMerged(const OwnCommit &commit) const;

    const Repository &m_repository;
    Ledger m_ledger;
    /// For fixups, its parts are already split by the commits that they go into.
    CommitRequest m_request;
    /// Names the branch that the steps are about, where there are several.
    QString m_stepPrefix;
    CommitObserver m_observer;
    MessageWriter m_writer;
    ScratchTree m_scratch;
    Formatter m_formatter;
    Plan m_plan;
};

} // namespace stet
