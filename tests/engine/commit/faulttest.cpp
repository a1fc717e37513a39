#include "engine/commit/commit.h"
#include "engine/scan/scanner.h"
#include "support/fixtures.h"

#include <QProcess>

#include <csignal>

#include <unistd.h>

using namespace stet;

namespace {

/// Does the work in the current folder, and at the given step kills itself with all its children.
void workUntilKilled(const QString &work, int steps)
{
    ::setpgid(0, 0);
    const Repository repository(".");
    const CommitObserver observer{.onStep = [&](const QString &) {
        if (steps-- == 0)
            ::kill(0, SIGKILL);
    }};
    if (work == "undo") {
        undoLastBatch(repository, observer);
        return;
    }
    if (work == "rebase") {
        commit(repository, {.target = CommitRequest::Rebase, .base = "later"}, observer);
        return;
    }
    const ScanResult scan = Scanner(".", {}).scan();
    Batch batch{.renames = {{scan.renames.at(0)}}};
    for (const Finding &finding : scan.findings) {
        if (finding.isSafe())
            batch.fixes.push_back(Fix::of(finding, finding.suggestions[0]));
    }
    CommitRequest request{.parts = split(batch, {Split::ByFolder}),
                          .target = work == "branch" ? CommitRequest::NewBranch : CommitRequest::CurrentBranch,
                          .branch = "typos"};
    for (Batch &part : request.parts)
        part.message = "Fix typos";
    commit(repository, request, observer);
}

/// Returns whether the work ran to its end.
bool runUntilStep(const TestRepository &repository, const QString &work, int steps)
{
    const QStringList sameCommits{"GIT_AUTHOR_DATE=1700000000 +0000", "GIT_COMMITTER_DATE=1700000000 +0000"};
    return repository
               .run("env",
                    sameCommits
                        + QStringList{"STET_WORK=" + work, "STET_STEPS=" + QString::number(steps),
                                      QCoreApplication::applicationFilePath(), "faulttest"})
               .status
        == 0;
}

} // namespace

class FaultTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The process that is to be killed is this test again.
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("STET_WORK")) {
            workUntilKilled(qEnvironmentVariable("STET_WORK"), qEnvironmentVariableIntValue("STET_STEPS"));
            std::quick_exit(0);
        }
    }
    void aKillAtAnyStepLosesNothing_data()
    {
        QTest::addColumn<QString>("work");
        for (const char *work : {"commit", "branch", "undo", "rebase"})
            QTest::newRow(work) << work;
    }

    void aKillAtAnyStepLosesNothing()
    {
        QFETCH(const QString, work);
        const TestRepository repository(
            {{"a/a.md", wrongText}, {"a/b.md", wrongText}, {"b/c.md", wrongText}, {"b/seperate.md", wrongText}});
        VERIFY_DONE(repository.run("sh",
                                   {"-ec",
                                    "git switch -qc later; echo More. >>a/a.md; git mv a/b.md a/d.md; echo New. >e.md; "
                                    "git add .; git commit -qm Later; git switch -q main"}));
        repository.write("a/a.md", "Staged.\n" + wrongText);
        repository.git({"add", "."});
        repository.write("a/a.md", "Unstaged.\nStaged.\n" + wrongText);
        repository.write("untracked.md", wrongText);
        repository.writeScript(".git/hooks/pre-commit", "true");
        constexpr int never = -1;
        if (work == "undo" || work == "rebase")
            QVERIFY(runUntilStep(repository, "branch", never));
        const QByteArray before = repository.snapshot();
        VERIFY_DONE(repository.run("cp", {"-a", ".", "../start"}));
        QVERIFY(runUntilStep(repository, work, never));
        const QByteArray after = repository.snapshot();
        QVERIFY(after != before);

        int rolledBack = 0;
        int finished = 0;
        for (int step = 0;; ++step) {
            VERIFY_DONE(
                repository.run("sh", {"-c", "rm -rf repository; cp -a start repository"}, repository.outside("")));
            if (runUntilStep(repository, work, step))
                break;
            QVERIFY(repository.read("a/a.md").startsWith("Unstaged.\nStaged.\n"));
            const QByteArray said = repository.stet({"scan"}).errors;
            rolledBack += int(said.contains("rolled it back"));
            finished += int(said.contains("finished it"));
            QCOMPARE(repository.snapshot(), said.contains("finished it") ? after : before);
            repository.git({"fsck", "--strict"});
            // No lock is left in the way.
            repository.git({"commit", "-q", "--allow-empty", "-m", "Mine"});
        }
        // A rebase has git check its files out, in one step.
        QCOMPARE_GE(rolledBack, work == "rebase" ? 5 : 6);
        QCOMPARE(finished, 1);
    }

    void recoveryLeavesWhatTheUserHasDoneSince_data()
    {
        QTest::addColumn<QByteArray>("said");
        const auto row = [](const char *commands, const QByteArray &said) { QTest::newRow(commands) << said; };
        row("git commit -qam Mine", "HEAD has moved");
        row("git switch -qfc other; sed -i s/recieve/receive/ a/a.md", "HEAD has moved");
        row("git stash -q", "rolled it back");
        row("echo damaged >.git/stet/journal.json", "set aside");
        row("touch .git/index.lock", "cannot roll it back yet");
    }

    void recoveryLeavesWhatTheUserHasDoneSince()
    {
        QFETCH(const QByteArray, said);
        const TestRepository repository({{"a/a.md", wrongText}, {"b/seperate.md", wrongText}});
        for (int step = 0; repository.read("a/a.md") == wrongText; ++step)
            QVERIFY(!runUntilStep(repository, "commit", step));
        VERIFY_DONE(repository.run(
            "sh", {"-ec", QByteArray("rm -f .git/HEAD.lock .git/refs/heads/*.lock; ") + QTest::currentDataTag()}));
        const QByteArray before = repository.snapshot();
        VERIFY_EXIT(repository.stet({"scan"}), 1, said);
        QCOMPARE(repository.snapshot(), before);
        QFile::remove(repository.pathOf(".git/index.lock"));
        VERIFY_DONE(repository.stet(fixAndCommit));
        QCOMPARE(repository.git({"show", "HEAD:b/seperate.md"}), rightText);
    }
};

STET_TEST(FaultTest)
#include "faulttest.moc"
