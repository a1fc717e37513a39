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
                        + QStringList{QCoreApplication::applicationFilePath(), "--work", work, QString::number(steps)})
               .status
        == 0;
}

} // namespace

class FaultTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillAtAnyStepLosesNothing_data()
    {
        QTest::addColumn<QString>("work");
        for (const char *work : {"commit", "branch", "undo"})
            QTest::newRow(work) << work;
    }

    void aKillAtAnyStepLosesNothing()
    {
        QFETCH(const QString, work);
        const TestRepository repository(
            {{"a/a.md", wrongText}, {"a/b.md", wrongText}, {"b/c.md", wrongText}, {"b/seperate.md", wrongText}});
        repository.write("a/a.md", "Staged.\n" + wrongText);
        repository.git({"add", "."});
        repository.write("a/a.md", "Unstaged.\nStaged.\n" + wrongText);
        repository.write("untracked.md", wrongText);
        repository.writeScript(".git/hooks/pre-commit", "true");
        constexpr int never = -1;
        if (work == "undo")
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
        QCOMPARE_GE(rolledBack, 6);
        QCOMPARE(finished, 1);
    }
};

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "--work") {
        workUntilKilled(arguments[2], arguments[3].toInt());
        return 0;
    }
    FaultTest test;
    return QTest::qExec(&test, argc, argv);
} catch (const std::exception &error) {
    qFatal("%s", error.what());
}

#include "faulttest.moc"
