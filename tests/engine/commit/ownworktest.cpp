#include "support/branchfixture.h"
#include "support/fixtures.h"

using namespace stet;

/// The user's own unpushed work: its messages, its new files, and fixups of its commits.
class OwnWorkTest : public BranchFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        startWith({{"old.md", "This has not happend at all.\n"}, {".gitignore", "ignored.md\n"}});
        sh("git clone -q --bare . ../remote; git remote add origin ../remote; git fetch -q");
    }

    void fixupsSquashWithoutAConflict()
    {
        // The second commit adds the line next to a typo of the first, and moves its file.
        sh("printf 'We recieve it.\\n\\nAll is well.\\n\\nIt occured twice.\\n' >a.md; git add .; git commit -qm Add; "
           "git mv a.md b.md; echo 'And so on.' >>b.md; git commit -qam More; "
           "echo 'Keep them seperate.' >c.md; git add .; git commit -qm Add; stet fix --fixup");
        QCOMPARE(sh("git log --reverse --format=%s HEAD~4.."),
                 "Fix typo: happend -> happened\nfixup! " + sh("git rev-parse HEAD~6") + "fixup! More\nfixup! "
                     + sh("git rev-parse HEAD~4"));
        const QByteArray tree = sh("git rev-parse HEAD:");
        sh("GIT_SEQUENCE_EDITOR=: git rebase -qi --autosquash origin/main");
        QCOMPARE(sh("git rev-parse HEAD:"), tree);
        QCOMPARE(sh("git rev-list --count origin/main..; git show HEAD~3:a.md | head -1"), "4\nWe receive it.\n");
    }

    void aSubjectThatAPushedCommitHasTooIsNotUsed()
    {
        sh("echo Well. >b.md; git add .; git commit -qm Docs; git push -q origin main:topic; "
           "echo 'We recieve it.' >a.md; git add .; git commit -qm Docs; stet fix --fixup a.md");
        QCOMPARE(sh("git log -1 --format=%s"), "fixup! " + sh("git rev-parse HEAD~"));
    }

    void aRenameGoesWholeIntoTheLastCommitThatUsesIt()
    {
        sh("printf 'static int recieve_count;\\n\\n\\n' >a.c; git add .; git commit -qm Declare; "
           "echo 'int get(void) { return recieve_count; }' >>a.c; git commit -qam Use; "
           "stet fix --fixup --rename recieve_count=receive_count");
        QCOMPARE(sh("git log -1 --format=%s; git grep -c receive_count HEAD"), "fixup! Use\nHEAD:a.c:2\n");
    }

    void nothingIsFixedUpThatIsPublicOrSomebodyElses()
    {
        sh("echo 'We recieve it.' >a.md; git add .; git commit -qm Pushed; git push -q origin main; "
           "echo 'It occured twice.' >b.md; git add .; git commit -qm 'The neccessary one' --author 'Bo <bo@example.org>'");
        const QByteArray before = m_repository->snapshot();
        VERIFY_EXIT(m_repository->stet({"fix", "--fixup"}), 2, "has not been pushed yet");
        QCOMPARE(m_repository->snapshot(), before);
        QCOMPARE(m_repository->findings({"--since", "HEAD~2"}).size(), 2);
    }

    void sinceChecksMessagesAndNewFiles()
    {
        sh("sed -i s/happend/happened/ old.md; git commit -qam 'Mend happend'; "
           "git commit -q --allow-empty -m 'Tidy up' -m 'It is not neccessary any more.'; "
           "echo 'It occured twice.' | tee new.md >ignored.md; git init -q inner");
        const QString id = sh("git rev-parse --short=10 HEAD").trimmed();
        QStringList places;
        for (const QJsonObject &finding : m_repository->findings({"--since", "origin/main"}))
            places << finding["path"].toString() + ':' + QString::number(finding["line"].toInt()) + ' '
                    + finding["warning_kind"].toString();
        QCOMPARE(places, QStringList({"commit " + id + ":3 commit-message", "new.md:1 "}));
        QVERIFY(m_repository->findings().isEmpty());
        QCOMPARE(m_repository->findings({"--since", "origin/main", "new.md"}).size(), 1);
        VERIFY_EXIT(m_repository->stet({"scan", "--since", "origin/main", "ignored.md"}), 2, "Nothing was checked");

        const QByteArray before = m_repository->snapshot();
        sh("stet fix --since origin/main");
        QCOMPARE(sh("cat new.md ignored.md; git status -s new.md"),
                 "It occurred twice.\nIt occured twice.\n?? new.md\n");
        sh("stet undo");
        QCOMPARE(m_repository->snapshot(), before);
    }

    void aNewFileMovesWithItsName()
    {
        sh("echo 'def get(): pass' >recieve_data.py; echo 'import recieve_data' >main.py; "
           "stet fix --since origin/main --rename recieve_data=receive_data");
        QCOMPARE(sh("cat main.py; git status -s"), "import receive_data\n?? main.py\n?? receive_data.py\n");
    }
};

STET_TEST(OwnWorkTest)
#include "ownworktest.moc"
