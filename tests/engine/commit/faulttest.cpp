#include "engine/commit/commit.h"
#include "engine/links/safety.h"
#include "engine/scan/scanner.h"
#include "support/filesizelimit.h"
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
    Batch batch{.links = {{scan.links.at(0)}}};
    for (const Finding &finding : scan.findings) {
        if (safetyOf(finding, nullptr) == Safety::Safe)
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

    void recoveryTriesAgainAfterAFullDisk()
    {
        const TestRepository repository({{"a/a.md", wrongText}, {"b/seperate.md", wrongText}});
        const QByteArray before = repository.snapshot();
        for (int step = 0; repository.read("a/a.md") == wrongText; ++step)
            QVERIFY(!runUntilStep(repository, "commit", step));
        VERIFY_EXIT(repository.run("sh", {"-c", "ulimit -f 0; $0 scan", stetProgram()}), 1, "try again");
        QCOMPARE(repository.read("a/a.md"), rightText);
        VERIFY_EXIT(repository.stet({"scan"}), 1, "rolled it back");
        QCOMPARE(repository.snapshot(), before);
    }

    void aFullDiskCutsNoFileShort_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"rebase later", "fix --branch two --base later"}) {
            for (const char *change : {"echo More. >>table.txt", "cp table.txt new.txt", "git mv table.txt moved.txt"})
                QTest::addRow("%s after %s", command, change) << QString(change) + '|' + command;
        }
    }

    void aFullDiskCutsNoFileShort()
    {
        QFETCH(const QString, command);
        const TestRepository repository(
            {{"a.md", wrongText}, {"b.md", "It occured.\n"}, {"table.txt", QByteArray("A row.\n").repeated(90000)}});
        repository.sh("git switch -qc later; " + command.section('|', 0, 0)
                      + "; git add .; git commit -qm Later; git switch -q main; stet fix --branch typos a.md");
        const QByteArray before = repository.snapshot();
        // The limit begins once the scratch tree has been written.
        const Repository git(repository.root());
        const ScanResult scan = Scanner(repository.root(), {}).scan();
        CommitRequest request{.target = CommitRequest::Rebase, .branch = "two", .base = "later"};
        if (command.contains("|fix")) {
            request.target = CommitRequest::NewBranch;
            request.parts = {{.fixes = {Fix::of(scan.findings.at(0), "occurred")}}};
        }
        std::optional<FileSizeLimit> limit;
        const CommitObserver observer{.onStep = [&](const QString &step) {
            if (step == "Checking out files")
                limit.emplace(100'000);
        }};
        QVERIFY_THROWS_EXCEPTION(Error, commit(git, request, observer));
        limit.reset();
        QCOMPARE(repository.snapshot(), before);
    }
};

STET_TEST(FaultTest)
#include "faulttest.moc"
