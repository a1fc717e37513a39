#include "engine/branches/branchstate.h"
#include "engine/branches/sending.h"
#include "engine/commit/commit.h"
#include "engine/scan/scanner.h"
#include "support/branchfixture.h"
#include "support/fixtures.h"

using namespace stet;

namespace {

QByteArray with(QByteArray text, const char *wrong, const char *right) { return text.replace(wrong, right); }

} // namespace

/// A branch of fixes, from its base to its pull request.
class BranchTest : public BranchFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { startWith({{"a.md", firstPage}, {"docs/b.md", secondPage}}); }

    void aSecondBranchStartsFromTheBase()
    {
        startWith({{"a.md", "It occured twice, and is not neccessary.\n\nMore.\n"}, {"b.md", secondPage}});
        sh("stet fix --branch one --word neccessary; echo Mine. >>a.md");
        const QByteArray before = m_repository->snapshot();
        sh("stet fix --branch two --base main --word occured");
        QCOMPARE(sh("git rev-parse two~"), sh("git rev-parse main"));
        QCOMPARE(sh("git show two:a.md"), "It occurred twice, and is not neccessary.\n\nMore.\n");
        QCOMPARE(m_repository->changedLines({"HEAD"}), "+Mine.\n");
        QCOMPARE(sh("git status -sb"), "## two\n M a.md\n");
        const std::vector<BranchState> branches = branchStatesOf(Repository(m_repository->root())).all;
        QCOMPARE(branches.size(), 2U);
        QVERIFY(branches[1].isCurrent);
        QCOMPARE(branches[1].base, "main");
        QCOMPARE(branches[0].corrections.at(0).wrong, "neccessary");
        sh("stet undo");
        QCOMPARE(m_repository->snapshot(), before);
    }

    void undoOfAnotherBaseTakesBackFixesInUncommittedLines()
    {
        sh("stet fix --branch one --word seperately; echo 'It occured here.' | tee -a c.md docs/b.md >>a.md; git add a.md c.md");
        const QByteArray before = m_repository->snapshot();
        sh("stet fix --branch two --base main --word occured");
        QVERIFY(m_repository->read("a.md").endsWith("It occurred here.\n"));
        sh("stet undo");
        QCOMPARE(m_repository->snapshot(), before);
    }

    void refusesWhatWouldLoseWork_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char *setUp, const QString &command, const QByteArray &cause) {
            QTest::newRow(qPrintable(command + " after " + setUp)) << setUp + ('|' + command) << cause;
        };
        const char *mine = "echo Mine. >c.md; git add .; git commit -qm Mine";
        for (const char *command : {"fix --commit --amend --word occured", "drop neccessary", "rebase later"})
            row(mine, command, "“Mine” is not one of them");
        row("echo Mine. >c.md; git add .; git commit -q --amend --no-edit", "drop neccessary", "not one of them");
        row("echo Mine. >c.md; git add .; git commit -qm Mine; stet fix --commit", "rebase later",
            "“Mine” is not one of them");
        row("git branch -f main HEAD", "fix --commit --amend", "not merged yet");
        for (const char *command : {"fix --branch two --base main --word occured", "drop neccessary"})
            row("sed -i '1s/.*/Do what is necessary, as the guide says./' a.md", command,
                "changes to a.md cannot be carried over");
        row("echo Mine. >new.md", "rebase later", "new.md");
        for (const char *command : {"rebase later", "fix --branch two --base later"}) {
            for (const char *mine : {"echo Mine. >new.md", "mkdir new.md; echo Mine. >new.md/x", "echo Mine. >sub"})
                row(QByteArray("printf 'new.md\\nsub' >.git/info/exclude; ") + mine, command, "would be overwritten");
        }
        row("git switch -qd main; echo Mine. >c.md; git add .; git commit -qm Mine; stet fix --branch two",
            "rebase later", "“Mine” is not one of them");
        for (const char *command : {"fix --commit --amend --word occured", "drop neccessary"})
            row("git update-ref refs/remotes/origin/master HEAD", command, "origin/master holds");
        row("git update-ref refs/remotes/up/dev HEAD; git symbolic-ref refs/remotes/up/HEAD refs/remotes/up/dev",
            "rebase later", "up/dev holds");
        row("git switch -q main; git worktree add -q ../w typos; ! git -C ../w rebase -qx false main", "undo",
            "typos is checked out");
        row("printf '#!/bin/sh\\ngit checkout HEAD docs' >.git/hooks/pre-commit; chmod +x .git/hooks/pre-commit",
            "fix --commit --include-hook-changes", "puts “occured” back into docs/b.md");
        row("printf '#!/bin/sh\\nsed -i s/occurred/occured/ $@' >../f; chmod +x ../f; echo 'It occured.' >docs/b.md; "
            "git commit -qam Mine; git config alias.f \"!$PWD/../f\"",
            "fix --commit --formatter=git\tf", "puts “occured” back");
        row("true", "drop occured", "no fix of “occured”");
        row("true", "rebase nowhere", "no revision");
        row("printf '#!/bin/sh\\nexit 1' >.git/hooks/commit-msg; chmod +x .git/hooks/commit-msg", "rebase later",
            "hook failed");
    }

    void refusesWhatWouldLoseWork()
    {
        QFETCH(const QString, command);
        QFETCH(const QByteArray, cause);
        sh("git switch -qc later; mkdir sub; echo New. >new.md; echo New. >sub/new.md; git add .; "
           "git commit -qm New; git switch -q main; "
           "stet fix --branch typos --word neccessary; "
           + command.section('|', 0, 0));
        const QByteArray before = m_repository->snapshot();
        VERIFY_EXIT(m_repository->stet(command.section('|', 1).split(' ')), 2, cause);
        QCOMPARE(m_repository->snapshot(), before);
    }

    void amendKeepsTheAuthorAndBringsItsOwnMessageUpToDate()
    {
        sh("GIT_AUTHOR_NAME=Ann GIT_AUTHOR_DATE='@1700000000 +0130' stet fix --branch typos --signoff --word neccessary");
        const QByteArray before = m_repository->snapshot();
        sh("stet fix --commit --amend --word occured");
        QCOMPARE(sh("git log main.. --date=raw --format='%an %ad%n%B'"),
                 "Ann 1700000000 +0130\nFix typos (neccessary, occured)\n\n- neccessary -> necessary (2)\n"
                 "- occured -> occurred (1)\n\nSigned-off-by: Test <test@example.com>\n\n");
        sh("stet undo");
        QCOMPARE(m_repository->snapshot(), before);
    }

    void amendKeepsTheUsersLinesAndNotesEachTime()
    {
        const QByteArray lines
            = "Closes #12, as agreed.\nAcked-by: Ann\n  and Bob\nSigned-off-by: Test <test@example.com>\n";
        m_repository->write("../lines", lines);
        sh("stet fix --branch typos --word neccessary; git log -1 --format=%B | cat - ../lines | git commit -q --amend -F -; "
           "git notes add -m Reviewed; git notes --ref ci add -m Passed");
        for (const char *command : {"fix --commit --amend --word occured", "fix --commit --amend", "drop neccessary"}) {
            sh(QString("stet ") + command);
            QVERIFY2(sh("git log -1 --format=%B").endsWith("\n\n" + lines + '\n'), sh("git log -1 --format=%B"));
            QCOMPARE(sh("git notes show; git notes --ref ci show"), "Reviewed\nPassed\n");
        }
        QCOMPARE(sh("git log -1 --format=%s"), "Fix typos (occured, seperately)\n");
    }

    void aRewriteUpdatesStetsWordsAndLeavesTheUsers()
    {
        m_repository->writeScript(".git/hooks/prepare-commit-msg", "test $2 = commit || echo Ticket. >>$1");
        sh("stet fix --branch typos --no-verify; git config commit.cleanup strip; "
           "git log -1 --format=%B | grep -v Ticket >../m; echo '#12 asks for it.' >>../m; "
           "git -c core.hooksPath=/dev/null commit -q --amend --cleanup=whitespace -F ../m; stet drop occured; stet drop seperately");
        QCOMPARE(sh("git log -1 --format=%B"), "Fix typo: neccessary -> necessary\n\n#12 asks for it.\n\n");
    }

    void aCommitKeepsItsEncoding()
    {
        sh("git config i18n.commitEncoding ISO-8859-1; git config user.name \"$(printf 'Ren\\351')\"; "
           "stet fix --branch typos --signoff --word neccessary -m Café");
        const auto commit = [this] { return sh("git log -1 --encoding=UTF-8 --format='%e|%an|%cn|%B'"); };
        QCOMPARE(commit(), "ISO-8859-1|René|René|Café\n\nSigned-off-by: René <test@example.com>\n\n");
        sh("git config --unset i18n.commitEncoding; git config user.name Zoë; stet fix --commit --amend --word occured");
        QCOMPARE(commit(), "ISO-8859-1|René|Zoë|Café\n\nSigned-off-by: René <test@example.com>\n\n");
        sh("git config user.name 李; stet drop occured");
        QCOMPARE(commit(), "|René|李|Café\n\nSigned-off-by: René <test@example.com>\n\n");
    }

    void knowsItsCommitsAfterTheUserHasRewordedAndRebasedThem()
    {
        startWith({{"a.md", "Title.\n\n" + firstPage}, {"docs/b.md", secondPage}});
        sh("stet fix --branch typos --word neccessary; git commit -q --amend -m 'My words'");
        moveUpstream("sed -i '1i First.\\n' a.md");
        sh("git rebase -q main; stet fix --commit --amend --word occured; stet drop neccessary --path docs");
        QCOMPARE(sh("git log main.. --format=%B"), "My words\n\n");
        QCOMPARE(sh("git grep -c -e necessary -e occurred HEAD"), "HEAD:a.md:1\nHEAD:docs/b.md:1\n");
    }

    void dropTakesAWordOutOfEveryCommitAndRemembers()
    {
        sh("stet fix --branch typos --word seperately; stet fix --commit --split folder; echo Mine. >>a.md");
        const QByteArray before = m_repository->snapshot();
        const QByteArray first = sh("git rev-parse HEAD~2");
        sh("stet drop Neccessary");
        QCOMPARE(sh("git log main.. --format=%s"),
                 "Fix typo in docs: occured -> occurred\nFix typo: seperately -> separately\n");
        QCOMPARE(sh("git rev-parse HEAD~"), first);
        QCOMPARE(m_repository->read("a.md"), with(firstPage, "seperately", "separately") + "Mine.\n");
        QCOMPARE(m_repository->findings().size(), 0);
        QVERIFY(sh("stet summary").endsWith("### Left on purpose\n\n- `neccessary` in `a.md`, `docs/b.md`\n"));
        sh("stet undo");
        QCOMPARE(m_repository->snapshot(), before);
        QVERIFY(!sh("stet summary").contains("Left on purpose"));
        sh("stet drop neccessary occured seperately");
        QCOMPARE(sh("git rev-parse HEAD"), sh("git rev-parse main"));
    }

    void dropTakesARenameWhole()
    {
        startWith({{"a.md", firstPage}, {"src/recieve.md", "One.\n"}, {"index.md", "See [it](src/recieve.md).\n"}});
        sh("stet fix --branch typos --rename recieve=receive --word neccessary; stet drop recieve --path src");
        QCOMPARE(sh("git diff --name-only main; git status -s"), "a.md\n");
    }

    void rebaseMakesTheFixesAgain_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("upstream");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QByteArray>("note");
        const QByteArray line = "# The step is not neccessary here.\n";
        const QByteArray code = "a = 1\nb = 2\nc = 3\n";
        const auto fixes
            = [&](const char *name, const QByteArray &before, const QByteArray &upstream, const QByteArray &note) {
                  QTest::newRow(name) << before << upstream << with(upstream, "neccessary", "necessary") << note;
              };
        const auto leaves
            = [&](const char *name, const QByteArray &before, const QByteArray &upstream, const QByteArray &note) {
                  QTest::newRow(name) << before << upstream << upstream << note;
              };
        fixes("moved", line + code, code + "if a:\n    " + line + "    pass\n", "");
        fixes("CRLF", line + code, with(line + code, "\n", "\r\n"), "");
        fixes("reworded", line + code, "# This step is never neccessary here.\n" + code, "carried to a changed line");
        fixes("reflowed", line + code, "# As the manual says at length, the step\n# is not neccessary here.\n" + code,
              "carried");
        leaves("made", line + code, with(line, "neccessary", "necessary") + code, "made on the base already");
        leaves("gone", line + code, code, "its text has gone");
        leaves("another sentence", line + code, "# Bring all neccessary tools along with you.\n" + code,
               "its text has gone");
        leaves("now a key", "print(\n    \"It is neccessary\",\n)\n", "table.get(\n    \"It is neccessary\",\n)\n",
               "held back");
        QTest::newRow("a new twin") << line + code << line + code + line
                                    << with(line, "neccessary", "necessary") + code + line << QByteArray();
    }

    void rebaseMakesTheFixesAgain()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, upstream);
        QFETCH(const QByteArray, note);
        startWith({{"a.py", before}, {"b.md", "The crash occured twice.\n"}});
        sh("stet fix --branch typos --word neccessary --word occured; git switch -q main");
        m_repository->write("a.py", upstream);
        sh("git mv b.md c.md; git commit -qam Upstream; git switch -q typos");
        const QByteArray earlier = m_repository->snapshot();
        VERIFY_EXIT(m_repository->stet({"rebase", "main"}), 0, note);
        QTEST(m_repository->read("a.py"), "after");
        QCOMPARE(sh("git status -s; git show HEAD:c.md; git rev-parse HEAD~"),
                 "The crash occurred twice.\n" + sh("git rev-parse main"));
        QCOMPARE(sh("git log -1 --format=%B").contains("neccessary"), m_repository->read("a.py") != upstream);
        sh("stet undo");
        QCOMPARE(m_repository->snapshot(), earlier);
    }

    void rebaseKeepsTheFixOfAStaleName()
    {
        startWith(
            {{"a.py",
              "def send(strides, parcel):\n    \"\"\"Sends it.\n\n    Args:\n"
              "        stride (int): How far.\n        parcel (str): What.\n    \"\"\"\nstride = 1 if 0 else 2\n"}});
        sh("stet fix --branch typos --word stride");
        moveUpstream("echo New. >new.md");
        sh("stet rebase main");
        QVERIFY(sh("git show HEAD:a.py").contains("strides (int)"));
    }

    void rebaseFollowsALineIntoAnotherFile()
    {
        sh("stet fix --branch typos");
        moveUpstream(
            "(echo '# Other'; echo; echo 'A long page of its own, with many words.'; tail -n 1 a.md) >c.md; sed -i 3d a.md");
        sh("stet rebase main");
        QVERIFY(m_repository->read("c.md").endsWith("separately from the rest.\n"));
    }

    void rebaseDoesNotCarryAFixToARejectedNeighbourOrALineEditToAChangedLine()
    {
        startWith(
            {{"a.md", "The first step is neccessary.\nThe second step is neccessary too.\n"}, {"b.md", secondPage}});
        const ScanResult scan = Scanner(m_repository->root(), {}).scan();
        const Batch batch{{Fix::of(scan.findings.at(0), "necessary"),
                           Fix::ofEditedLine(scan.findings.at(2), "A restart is due after that.")}};
        commit(Repository(m_repository->root()),
               {.parts = {batch}, .target = CommitRequest::NewBranch, .branch = "typos"});
        moveUpstream("echo 'The next step is neccessary too.' >a.md; sed -i s/restart/reboot/ b.md");
        VERIFY_EXIT(m_repository->stet({"rebase", "main"}), 0, "needs reading again");
        QCOMPARE(sh("git rev-parse HEAD"), sh("git rev-parse main"));
    }

    void rebaseKeepsARenameWholeOrHoldsItBack_data()
    {
        QTest::addColumn<int>("renamed");
        QTest::addColumn<QByteArray>("note");
        QTest::newRow("void reset(void) { recieved_count = 0; }")
            << 3 << QByteArray("a.c:4: recieved_count -> received_count takes in a new use");
        QTest::newRow("static int received_count;") << 0 << QByteArray("already in use");
        QTest::newRow("void *find(void) { return dlsym(0, \"recieved_count\"); }") << 0 << QByteArray("held back");
    }

    void rebaseKeepsARenameWholeOrHoldsItBack()
    {
        QFETCH(const QByteArray, note);
        startWith({{"a.c", "static int recieved_count;\n\nint total(void) { return recieved_count; }\n"}});
        sh("stet fix --branch typos --rename recieved_count=received_count");
        moveUpstream(QString("echo '%1' >>a.c").arg(QTest::currentDataTag()));
        VERIFY_EXIT(m_repository->stet({"rebase", "main"}), 0, note);
        QTEST(int(sh("git diff --word-diff main").count("{+received_count")), "renamed");
    }

    void aSignOffAboveAHooksParagraphIsKept()
    {
        m_repository->writeScript(".git/hooks/commit-msg", "grep -q ^Ticket: $1 || printf '\\nTicket: 1\\n' >>$1");
        sh("stet fix --branch typos --signoff; stet drop occured");
        QCOMPARE(sh("git log -1 --format=%B | grep -c -e ^Signed-off-by: -e ^Ticket:"), "2\n");
    }

    void aNewBranchHasItsOwnSettings()
    {
        sh("printf '[user]\\nemail = open@example.com' >.git/open; git config 'includeIf.onbranch:open/**.path' open; "
           "stet fix --branch open/typos --signoff");
        QCOMPARE(sh("git log -1 --format='%ae %ce %(trailers:valueonly)'").trimmed(),
                 "open@example.com open@example.com Test <open@example.com>");
    }

    void countsWhatIsFixedOnTheBase()
    {
        sh("git switch -qc later; sed -i s/occured/came/ docs/b.md; git commit -qam New; git switch -q main");
        QVERIFY(sh("stet fix --branch typos --base later").contains("Made 3 fix(es) in 2 file(s)."));
    }

    void undoSaysWhereItLeavesTheUser()
    {
        sh("stet fix --branch typos");
        moveUpstream("echo New. >new.md");
        QVERIFY(sh("stet undo").contains("You stay on typos, since main has moved"));
    }

    void aRevertNamesWhatItTakesBackAndPassesNoHook()
    {
        sh("git init -q --bare ../remote; git remote add origin ../remote; stet fix --branch typos --word neccessary; "
           "stet fix --commit --amend --word occured; git push -q origin typos");
        m_repository->writeScript(".git/hooks/pre-commit", "exit 1");
        QCOMPARE(sh("stet undo >&2; git log -1 --format=%s"), "Revert \"Fix typo: occured -> occurred\"\n");
    }

    void undoRevertsWhatWasPushedFromAShallowClone()
    {
        sh("git clone -q --depth 1 file://$PWD ../clone; cd ../clone; git config user.name A; "
           "git config user.email a@example.com; stet fix --branch one --word occured; git push -qu origin one");
        QVERIFY(
            sh("cd ../clone; stet undo; git switch -q main; stet fix --branch two").contains("origin/one holds it"));
        const Repository clone(m_repository->root() + "/../clone");
        push(clone, {.head = clone.head(), .remote = "origin", .branch = "two"}, {});
        QVERIFY(sh("cd ../clone; stet undo").contains("origin/two holds it"));
    }

    void summarisesTheWholeBranch()
    {
        startWith({{"a.md", firstPage}, {"a.c", "static int recieved_count;\n"}});
        sh("stet fix --branch typos --word neccessary; git commit -q --allow-empty -m Mine; stet fix --commit --rename recieved_count=received_count");
        const QByteArray renames
            = "\n### Renames\n\n| Was | Now | Fixes |\n|---|---|--:|\n| `recieved_count` | `received_count` | 1 |\n";
        QCOMPARE(sh("stet summary"), "Corrects typos: 1 fix in names, in 1 file.\n" + renames);
        QVERIFY(sh("stet summary --since main").endsWith("| `neccessary` | `necessary` | 1 |\n" + renames));
    }
};

STET_TEST(BranchTest)
#include "branchtest.moc"
