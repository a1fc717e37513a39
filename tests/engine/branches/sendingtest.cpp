#include "engine/branches/summary.h"
#include "engine/commit/commit.h"
#include "engine/commit/message.h"
#include "engine/links/safety.h"
#include "engine/scan/scanner.h"
#include "support/fixtures.h"

using namespace stet;

namespace {

const TestRepository::Files project{{"src/net/a.c", "// " + wrongText + "static int recieve_count;\n"},
                                    {"src/net/tcp/b.c", "void b() { puts(\"It is a seperate part.\"); }\n"},
                                    {"src/ui/c.md", wrongLine + "\r\nSee `recieve_count`.\r\n"}};

Batch everythingIn(const TestRepository &repository)
{
    const ScanResult scan = Scanner(repository.root(), {}).scan();
    Batch batch;
    for (const Finding &finding : scan.findings) {
        if (safetyOf(finding, nullptr) != Safety::Warned)
            batch.fixes.push_back(Fix::of(finding, finding.suggestions[0]));
    }
    for (const Link &rename : scan.links)
        batch.links.push_back({rename});
    return batch;
}

CommitRequest requestFor(const TestRepository &repository, Split how, CommitRequest::Target target)
{
    return {.parts = split(everythingIn(repository), how), .target = target, .branch = "typos"};
}

Batch batchOf(const std::string &path, const std::vector<std::pair<std::string, std::string>> &words)
{
    Batch batch;
    for (const auto &[wrong, right] : words)
        batch.fixes.push_back({Place::ofFile(path), wrong, right});
    return batch;
}

} // namespace

/// Messages, branches, splitting, the ways other than a commit, and undo.
class SendingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesTheMessage()
    {
        const MessageWriter writer({});
        QCOMPARE(writer.messageFor(batchOf("a", {{"cahce", "cache"}, {"Cahce", "Cache"}})),
                 "Fix typo: cahce -> cache\n");
        QCOMPARE(
            writer.messageFor(batchOf("a", {{"a", "an"}, {"a", "an"}, {"scpoe", "scope"}, {"manully", "manually"}})),
            "Fix typos (manully, scpoe, etc.)\n\n- a -> an (2)\n- manully -> manually (1)\n- scpoe -> scope (1)\n");
        QCOMPARE(MessageWriter({}, "{folder}: {count} of {words}").messageFor(batchOf("x/a", {{"{count}", "b"}})),
                 "x: 1 of {count}\n\n- {count} -> b (1)\n");
    }

    void followsTheLogsHabit_data()
    {
        QTest::addColumn<QString>("subject");
        QTest::newRow("Add a thing|Fix typo: a -> b|Fix typo: c -> d") << "Fix typo: cahce -> cache";
        QTest::newRow("feat(ui): add it|fix: mend it|chore!: drop it") << "docs: fix typo: cahce -> cache";
        QTest::newRow("net: add it|mm: mend it|docs: say it") << "net: fix typo: cahce -> cache";
        QTest::newRow("[NET] Add it|[UI] Mend it") << "[NET] Fix typo: cahce -> cache";
    }

    void followsTheLogsHabit()
    {
        std::vector<std::string> log;
        for (const QByteArray &subject : QByteArray(QTest::currentDataTag()).split('|'))
            log.push_back(subject.toStdString());
        QTEST(MessageWriter(log).messageFor(batchOf("src/net/a.c", {{"cahce", "cache"}})).trimmed(), "subject");
        for (std::size_t length = 1; length < 100; ++length) {
            const std::string word(length, 'x');
            for (const Batch &batch :
                 {batchOf(word + "/a", {{word, word + 'y'}}), batchOf("a", {{word, "a"}, {word + 'z', "b"}})})
                QVERIFY(MessageWriter(log).messageFor(batch).indexOf('\n') <= 72);
        }
    }

    void splits_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("amount");
        QTest::addColumn<QByteArray>("files");
        QTest::newRow("folder") << int(Split::ByFolder) << 0 << QByteArray("|a.c b.c c.md |c.md");
        QTest::newRow("deeper") << int(Split::ByFolder) << 3 << QByteArray("|a.c c.md |b.c |c.md");
        QTest::newRow("kind") << int(Split::ByKind) << 0 << QByteArray("|a.c c.md |b.c |a.c c.md");
        QTest::newRow("files") << int(Split::ByFileCount) << 2 << QByteArray("|a.c b.c c.md |c.md");
    }

    void splits()
    {
        QFETCH(const int, kind);
        QFETCH(const int, amount);
        const TestRepository repository(project);
        const QByteArray before = repository.snapshot();
        const Repository git(repository.root());
        const auto commits
            = commit(git, requestFor(repository, {Split::Kind(kind), amount}, CommitRequest::CurrentBranch)).commits;
        QByteArray files;
        for (const CommitOutcome::Commit &made : commits) {
            files += '|';
            for (const QByteArray &path :
                 repository.git({"show", "--format=", "--name-only", toQString(made.id)}).trimmed().split('\n'))
                files += path.split('/').last() + ' ';
            QVERIFY(repository.run("git", {"grep", "recieve_count", toQString(made.id)}).output.count('\n') != 1);
        }
        QTEST(files.trimmed(), "files");
        QCOMPARE(repository.stet({"scan"}).status, 0);
        undoLastBatch(git);
        QCOMPARE(repository.snapshot(), before);
    }

    void commitsOnANewBranch()
    {
        const TestRepository repository({{"a/a.md", wrongText}, {"b/b.md", wrongText}});
        const QByteArray before = repository.snapshot();
        VERIFY_EXIT(repository.stet({"fix", "--commit", "--branch", "main"}), 2, "exists already");
        VERIFY_EXIT(repository.stet({"fix", "--commit", "--branch", "a..b"}), 2, "not a valid name");
        VERIFY_DONE(repository.stet({"fix", "--commit", "--branch", "typos", "--split", "folder"}));
        QCOMPARE(repository.git({"status", "-sb"}), "## typos\n");
        QCOMPARE(repository.git({"log", "--format=%s", "main.."}),
                 "Fix typo in b: recieve -> receive\nFix typo in a: recieve -> receive\n");
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.snapshot(), before);
    }

    void makesABranchForEachPart()
    {
        const TestRepository repository({{"a/a.md", wrongText}, {"b/b.md", wrongText}});
        const QByteArray before = repository.snapshot();
        commit(Repository(repository.root()), requestFor(repository, {Split::ByFolder}, CommitRequest::BranchPerPart));
        QCOMPARE(repository.git({"diff", "--name-only", "main", "typos-a"}), "a/a.md\n");
        QCOMPARE(repository.git({"diff", "--name-only", "main", "typos-b"}), "b/b.md\n");
        QCOMPARE(repository.git({"status", "-sb"}), "## main\n");
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.snapshot(), before);
    }

    void stagesOrAppliesInstead()
    {
        const TestRepository repository({{"a.md", wrongText}});
        const QByteArray before = repository.snapshot();
        for (const auto &[target, status] :
             {std::pair(CommitRequest::Staged, "M  a.md\n"), {CommitRequest::WorkTree, " M a.md\n"}}) {
            commit(Repository(repository.root()), requestFor(repository, {}, target));
            QCOMPARE(repository.git({"status", "-s"}), status);
            VERIFY_DONE(repository.stet({"undo"}));
            QCOMPARE(repository.snapshot(), before);
        }
        QVERIFY(repository.stet({"fix", "--dry-run", "--commit"}).output.endsWith(theFix));
        QCOMPARE(repository.stet({"undo"}).output, "Nothing to undo.\n");
        QCOMPARE(repository.snapshot(), before);
    }

    void writesAMailboxAndASummary()
    {
        const TestRepository repository(project);
        const CommitRequest request = requestFor(repository, {Split::ByKind}, CommitRequest::CurrentBranch);
        const Repository git(repository.root());
        QVERIFY(
            Summary(git, git.head(), everythingIn(repository)).markdown().contains("| `recieve` | `receive` | 2 |"));
        const QByteArray mails = QByteArray::fromStdString(mailbox(git, makePlan(git, request), {}));
        VERIFY_DONE(repository.run("git", {"am"}, {}, mails));
        QCOMPARE(repository.git({"rev-list", "--count", "HEAD"}), "4\n");
        QCOMPARE(repository.read("src/ui/c.md"), rightLine + "\r\nSee `receive_count`.\r\n");
    }

    void listsOnlyWhatTheCommitHolds()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.write("a.md", wrongText + "\nIt is a seperate line.\n");
        VERIFY_DONE(repository.stet(fixAndCommit));
        QCOMPARE(repository.git({"log", "-1", "--format=%B"}), "Fix typo: recieve -> receive\n\n");
    }

    void theCommandLinesReplacementGoesBeforeAStoredOne()
    {
        const TestRepository repository({{"a.md", wrongText}});
        VERIFY_DONE(repository.stet(fixAndCommit));
        VERIFY_DONE(repository.stet({"undo"}));
        VERIFY_DONE(repository.stet({"fix", "--word", "recieve=get"}));
        QCOMPARE(repository.read("a.md"), "We get the parcel.\n");
    }

    void commitsThePlanThatWasShownOrNothing_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("git switch -qc other") << "from main to other";
        QTest::newRow("git commit -q --allow-empty -m Mine") << "“Mine”";
        QTest::newRow("echo 'int f() { return recieve_count; }' >>src/net/a.c") << "src/net/a.c has changed";
        QTest::newRow("echo Other. >src/ui/c.md") << "src/ui/c.md has changed";
        QTest::newRow("echo '// Mine.' >>src/net/a.c; git add .") << "";
    }

    void commitsThePlanThatWasShownOrNothing()
    {
        QFETCH(const QString, change);
        const TestRepository repository(project);
        const Repository git(repository.root());
        const CommitRequest request = requestFor(repository, {}, CommitRequest::CurrentBranch);
        const Plan shown = makePlan(git, request);
        VERIFY_DONE(repository.run("sh", {"-c", QTest::currentDataTag()}));
        const QByteArray before = repository.snapshot();
        try {
            commit(git, request, {}, &shown);
            QCOMPARE(change, "");
            QCOMPARE(git.treeOf(git.head().commit), shown.commits.at(0).tree);
        } catch (const PlanOutdated &outdated) {
            QVERIFY2(!change.isEmpty() && outdated.message().contains(change), outdated.what());
            QCOMPARE(repository.snapshot(), before);
        }
    }

    void aPlanWhoseOnlyFixHasLostItsLineIsOutdated()
    {
        const TestRepository repository({{"a.md", wrongText}});
        const Repository git(repository.root());
        const CommitRequest request = requestFor(repository, {}, CommitRequest::CurrentBranch);
        const Plan shown = makePlan(git, request);
        repository.write("a.md", wrongLine + " And more.\n");
        QVERIFY_THROWS_EXCEPTION(PlanOutdated, commit(git, request, {}, &shown));
    }

    void aCommitCountsOnlyTheFixesThatItHolds()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.write("a.md", wrongText + "\nThis step is neccessary.\n");
        const CommitOutcome outcome
            = commit(Repository(repository.root()), requestFor(repository, {}, CommitRequest::CurrentBranch));
        QCOMPARE(outcome.fixCount, 2U);
        QCOMPARE(outcome.commits.at(0).fixCount, 1U);
    }

    void theListBelowTheUsersSubjectStaysTrue()
    {
        const TestRepository repository(
            {{"a.md", wrongText + "\nIt is a seperate one.\n\nThis step is neccessary.\n"}});
        repository.sh("stet fix --branch typos; git log -1 --format=%B | sed '1s/.*/Mine/' >../message\n"
                      "echo 'And my reason.' >>../message; git commit -q --amend -F ../message");
        const auto message = [&] { return repository.git({"log", "-1", "--format=%B"}); };
        repository.sh("stet drop seperate");
        QVERIFY2(message().startsWith("Mine\n\n") && message().contains("\n\nAnd my reason.\n"), message());
        QVERIFY2(message().contains("recieve") && !message().contains("seperate"), message());
        repository.sh("stet fix --commit --amend --no-decisions");
        QVERIFY2(message().startsWith("Mine\n\n") && message().contains("seperate"), message());
        repository.sh("stet drop seperate recieve");
        QCOMPARE(message().trimmed(), "Mine\n\nAnd my reason.");
    }

    void confirmingDoesNotPlanAgain_data()
    {
        QTest::addColumn<bool>("plansAgain");
        QTest::newRow("true") << false;
        QTest::newRow("echo Mine. >>b.md") << false;
        QTest::newRow("git branch other") << true;
        QTest::newRow("git config user.name Another") << true;
    }

    void confirmingDoesNotPlanAgain()
    {
        QFETCH(const bool, plansAgain);
        const TestRepository repository({{"a.md", wrongText}, {"b.md", "One.\n"}});
        repository.sh("git switch -qc base; echo Two. >c.md; git add .; git commit -qm More; git switch -q main");
        const Repository git(repository.root());
        CommitRequest request = requestFor(repository, {}, CommitRequest::NewBranch);
        request.branch = "typos";
        request.base = "base";
        request.options.formatterCommand = {"sh", "-c", "echo formats"};
        int formatterRuns = 0;
        int scans = 0;
        const CommitObserver observer{
            .onStep = [&](const QString &step) { scans += step.contains("new base") ? 1 : 0; },
            .onOutput = [&](const QString &output) { formatterRuns += int(output.count("formats")); }};
        const Plan shown = makePlan(git, request, observer);
        QVERIFY(scans > 0 && formatterRuns > 0);

        repository.sh(QTest::currentDataTag());
        request.parts.front().message = "Say it in my words";
        scans = 0;
        formatterRuns = 0;
        commit(git, request, observer, &shown);
        QCOMPARE(scans > 0, plansAgain);
        QCOMPARE(formatterRuns > 0, plansAgain);
        QCOMPARE(git.treeOf(git.head().commit), shown.commits.at(0).tree);
        QCOMPARE(git.factsOf(git.head().commit).subject(), "Say it in my words");
        QCOMPARE(repository.read("a.md"), rightText);
    }

    void aPlanIsNotReusedAfterItsWordListOrItsBaseHasChanged_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("echo other >>.stet-words.txt") << ".stet-words.txt has changed";
        QTest::newRow("git branch -f base $(git commit-tree -p base -m More base^{tree})") << "The base has moved";
    }

    void aPlanIsNotReusedAfterItsWordListOrItsBaseHasChanged()
    {
        QFETCH(const QString, change);
        const TestRepository repository({{"a.md", wrongText}});
        repository.sh("git branch base; echo quorblat >.stet-words.txt");
        const Repository git(repository.root());
        CommitRequest request = requestFor(repository, {}, CommitRequest::NewBranch);
        request.branch = "typos";
        request.base = "base";
        request.parts.front().wholeFiles = {".stet-words.txt"};
        const Plan shown = makePlan(git, request);
        repository.sh(QTest::currentDataTag());
        const Plan now = makePlan(git, request, {}, &shown);
        QVERIFY2(whatChanged(git, shown, now).contains(change), qPrintable(whatChanged(git, shown, now)));
    }

    void undoesOnlyTheBatchThatItIsAskedFor()
    {
        const TestRepository repository({{"a.md", wrongText}});
        const Repository git(repository.root());
        const QString first = commit(git, requestFor(repository, {}, CommitRequest::CurrentBranch)).batchId;
        VERIFY_DONE(repository.stet({"fix", "--commit", "--word", "parcel=packet"}));
        QVERIFY_THROWS_EXCEPTION(Error, undoLastBatch(git, {}, first));
        QCOMPARE(repository.read("a.md"), "We receive the packet.\n");
    }

    void undoRefusesWhatItCannotTakeBack_data()
    {
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char *commands, const QByteArray &cause) { QTest::newRow(commands) << cause; };
        const QByteArray moved = "seperate.md, which exists already";
        row("$0 fix --commit --rename seperate=separate; echo New. >seperate.md", moved);
        row("$0 fix --commit --rename seperate=separate; echo New. >seperate.md; git add .; rm seperate.md", moved);
        row("$0 fix --branch b; git switch -q main; git merge --squash b; git commit -qm Squash; git branch -D b",
            "no longer on its branch");
        row("echo Mine. >>a.md; $0 fix; git gc -q --prune=now", "pruned");
        row("$0 fix; git branch b; git commit -qam Mine; git switch -q b", "not in the files");
        row("$0 fix; git stash", "not in the files");
        row("$0 fix --commit; echo Other. >a.md; git commit -qam Mine", "not in the files");
        row("$0 fix --commit; echo 'Nobody else may receive it.' >a.md; git commit -qam Mine", "a.md");
    }

    void undoRefusesWhatItCannotTakeBack()
    {
        QFETCH(const QByteArray, cause);
        const TestRepository repository({{"a.md", wrongText}, {"seperate.md", "One.\n"}});
        VERIFY_DONE(repository.run("sh", {"-ec", QTest::currentDataTag(), stetProgram()}));
        const QByteArray before = repository.snapshot();
        VERIFY_EXIT(repository.stet({"undo"}), 2, cause);
        QCOMPARE(repository.snapshot(), before);
        repository.write("later.md", wrongText);
        repository.commitAll();
        VERIFY_DONE(repository.stet({"fix", "--commit", "later.md"}));
    }

    void undoFollowsAMovedFile()
    {
        const TestRepository repository({{"a.md", wrongText}});
        VERIFY_DONE(repository.stet(fixAndCommit));
        repository.git({"mv", "a.md", "moved.md"});
        repository.commitAll();
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.git({"show", "HEAD:moved.md"}), wrongText);
        QCOMPARE(repository.git({"status", "-s"}), "");
    }

    void undoRevertsWhatARemoteHolds()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.git({"init", "-q", "--bare", "../remote"});
        repository.git({"remote", "add", "origin", "../remote"});
        VERIFY_DONE(repository.stet({"fix", "--branch", "typos"}));
        repository.git({"push", "-q", "origin", "typos"});
        QVERIFY(repository.stet({"undo"}).output.contains("origin/typos holds it"));
        QCOMPARE(repository.git({"rev-parse", "HEAD~"}), repository.git({"rev-parse", "origin/typos"}));
        QCOMPARE(repository.read("a.md"), wrongText);
        QCOMPARE(repository.git({"status", "-s"}), "");
    }

    void undoKeepsLaterEdits()
    {
        const TestRepository repository({{"a.md", wrongText}});
        VERIFY_DONE(repository.stet(fixAndCommit));
        repository.write("a.md", "Staged.\n" + rightText);
        repository.git({"add", "."});
        repository.write("a.md", "Staged.\n" + rightText + "Unstaged.\n");
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.git({"rev-list", "--count", "HEAD"}), "1\n");
        QCOMPARE(repository.changedLines({"--cached"}), "+Staged.\n");
        QCOMPARE(repository.changedLines({}), "+Unstaged.\n");
    }

    void undoRevertsBelowALaterCommit()
    {
        const TestRepository repository({{"a.md", wrongText}});
        VERIFY_DONE(repository.stet(fixAndCommit));
        repository.write("a.md", rightText + "Later.\n");
        repository.commitAll("Later");
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.git({"log", "-2", "--format=%s"}), "Revert \"Fix typo: recieve -> receive\"\nLater\n");
        QCOMPARE(repository.read("a.md"), wrongText + "Later.\n");
        QCOMPARE(repository.git({"status", "-s"}), "");
    }
};

STET_TEST(SendingTest)
#include "sendingtest.moc"
