#pragma once

#include "engine/commit/branch.h"
#include "engine/commit/formatter.h"
#include "engine/commit/message.h"
#include "engine/commit/plan.h"

namespace stet {

class FixReplayer;

/// The work of makePlan. New commits are planned in plan.cpp, and rewritten ones in rewriting.cpp.
class Planner {
    Q_DECLARE_TR_FUNCTIONS(Planner)

public:
    Planner(const Repository &repository, const CommitRequest &request, const CommitObserver &observer);

    Plan plan() &&;

private:
    void checkPreconditions() const;

    void planNewCommits();
    /// Where the fixes are other people's, whoever has made most is the author, and the others are named in trailers.
    void creditAuthors(PlannedCommit &commit) const;
    void noteWhatIsLeft();
    QString branchOf(std::size_t part) const;
    /// HEAD's tree with these parts and their word lists.
    ObjectId treeWith(PartRange parts);
    /// Keeps the trailers and the user's own words of the commit that it replaces, if there is one.
    void setMessage(PlannedCommit &commit, const QString &usersOwn, const OwnCommit *replaced) const;
    /// Adds it unless it changes nothing.
    void add(PlannedCommit commit, const ObjectId &unformattedStart);

    void planAmend();
    /// The branches that the request names, as they stand.
    std::vector<Head> branchesToRemake() const;
    void planDrop(const Head &branch);
    void planRebases();
    void planRebase(const Head &branch);
    /// Adds the branch to the plan. `rounds` are those of each commit that are to stay.
    void remake(RemadeBranch branch, std::span<const OwnCommit> commits, const std::vector<std::vector<Batch>> &rounds,
                FixReplayer &replayer);
    /// The tree with what a hook or formatter did to the old commit, in each file that has the same fixes as there.
    ObjectId withFormerLayout(const OwnCommit &old, const PlannedCommit &commit);
    Error inTheWay(const ObjectId &commit) const;
    /// Commits that were made straight on main have no base to tell.
    void checkIsNotMerged(const OwnCommit &commit) const;

    const Repository &m_repository;
    /// With the parts of fixups split already.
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
