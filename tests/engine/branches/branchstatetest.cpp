#include "engine/branches/branchstate.h"
#include "engine/commit/commit.h"
#include "support/branchfixture.h"
#include "support/fixtures.h"

using namespace stet;

/// What the page of branches says of each, and which of them "Update all" and "Push all" take.
class BranchStateTest : public BranchFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        startWith({{"a.md", firstPage}, {"docs/b.md", secondPage}});
        sh("git clone -q --bare . ../remote; git -C ../remote branch release; git remote add origin ../remote; git fetch -q");
    }

    void onlyWhatThisCloneHasPushedToIsItsCopy()
    {
        sh("stet fix --branch typos --base origin/main; git push -q origin typos; git -C ../remote branch -m typos alice; git fetch -qp");
        QCOMPARE(stateOf("typos").push, BranchState::NotPushed);
        sh("git push -q origin typos:other");
        QCOMPARE(stateOf("typos").pushedAs.label(), "origin/other");
        sh("stet drop occured");
        QCOMPARE(stateOf("typos").push, BranchState::Rewritten);
    }

    void theStatesAreReadAgainOnlyAfterAChange()
    {
        sh("stet fix --branch typos --base origin/main");
        const Repository repository(m_repository->root());
        const auto areKeptAfter = [&](const QString &script) {
            BranchStates marked = branchStatesOf(repository);
            marked.pushRemote = "kept";
            sh(script);
            return branchStatesOf(repository, {}, marked).pushRemote == "kept";
        };
        QVERIFY(areKeptAfter("echo Mine. >>a.md"));
        QVERIFY(!areKeptAfter("git push -q origin typos"));
        QVERIFY(!areKeptAfter("git switch -qm main"));
        QVERIFY(!areKeptAfter("git config branch.typos.remote origin"));
    }

    void aBranchFollowsTheOneThatItTracks()
    {
        sh("git switch -qc typos origin/release; stet fix --commit; git push -q origin typos");
        addTo("main");
        QCOMPARE(stateOf("typos").base, "origin/release");
        QCOMPARE(stateOf("typos").behind, 0);
        sh("git -C ../remote branch -M typos release; git fetch -qp");
        QVERIFY(stateOf("typos").isMerged);
        QVERIFY(!stateOf("typos").needsUpdate() && !stateOf("typos").needsPush());
    }

    void aBranchThatOthersHaveAddedToIsLeftAlone()
    {
        sh("stet fix --branch typos --base origin/main; git push -q origin typos");
        addTo("typos");
        addTo("main");
        const BranchState branch = stateOf("typos");
        QCOMPARE(branch.description(), "others have pushed to it · 1 behind");
        QVERIFY(!branch.needsUpdate() && !branch.needsPush());
    }

    void fixesOnTheBaseItselfAreNotPushedWithTheOthers()
    {
        sh("git switch -q release; stet fix --commit");
        QCOMPARE(stateOf("release").base, "origin/release");
        QVERIFY(!stateOf("release").needsPush());
    }

    void aStackedBranchIsNamedAndThenFollows()
    {
        sh("stet fix a.md --branch lower --base origin/main; stet fix docs --branch upper; git switch -q main");
        addTo("main");
        const Repository git(m_repository->root());
        const auto update = [&](const QString &name) {
            return commit(git, {.target = CommitRequest::Rebase, .remadeBranches = {name}});
        };
        QVERIFY(update("lower").notes.join(' ').contains("upper stands on lower"));
        const BranchState upper = stateOf("upper");
        QCOMPARE(upper.fixCount, 2);
        QVERIFY(upper.needsUpdate() && !upper.needsPush());
        update("upper");
        QCOMPARE(sh("git rev-parse upper~"), sh("git rev-parse lower"));
    }

    void aBranchInAnotherWorkTreeIsNotMoved()
    {
        sh("stet fix --branch typos --base origin/main; git switch -q main; git worktree add -q ../other typos");
        addTo("main");
        const QByteArray before = m_repository->snapshot();
        QVERIFY_THROWS_EXCEPTION(
            Error,
            commit(Repository(m_repository->root()), {.target = CommitRequest::Rebase, .remadeBranches = {"typos"}}));
        QCOMPARE(m_repository->snapshot(), before);
    }

private:
    BranchState stateOf(const QString &name) const
    {
        const std::vector<BranchState> all = branchStatesOf(Repository(m_repository->root())).all;
        return all.at(std::size_t(std::ranges::find(all, name, &BranchState::name) - all.begin()));
    }

    /// Somebody else's commit on the remote, which is then fetched.
    void addTo(const QString &branch) const
    {
        sh(QString(
               "(cd ../remote; git branch -f next $(git commit-tree -p %1 -m Theirs %1:); git update-ref refs/heads/%1 next); git fetch -q")
               .arg(branch));
    }
};

STET_TEST(BranchStateTest)
#include "branchstatetest.moc"
