#include "engine/commit/commit.h"
#include "engine/decisions/store.h"
#include "support/fixtures.h"

#include <sys/xattr.h>

using namespace stet;

namespace {

const QByteArray fiveLines = "one\ntwo\nthree\nfour\nfive\n";

} // namespace

/// The user's work where it meets another version, and renames and links on their way back.
class MergingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRebaseLeavesWhatGitWould_data()
    {
        QTest::addColumn<QStringList>("scripts");
        const auto row = [](const char *name, const char *start, const char *upstream, const char *mine) {
            QTest::newRow(name) << QStringList{start, upstream, mine};
        };
        const char *editsFirst = "sed -i s/one/mine/ list.txt";
        const char *addsLast = "echo six >>list.txt";
        row("no last newline", "truncate -s-1 list.txt", "printf '\\nsix\\n' >>list.txt", editsFirst);
        row("both add a line", "true", "sed -i 2aadded list.txt", "sed -i 2aadded list.txt; echo mine >>list.txt");
        row("a filter",
            "for way in clean smudge; do git config filter.f.$way 'tr a-z n-za-m'; done; echo 'list.txt filter=f' >.gitattributes",
            addsLast, editsFirst);
        row("converted line ends", "echo 'list.txt eol=crlf' >.gitattributes; sed -i 's/$/\\r/' list.txt",
            "printf 'six\\r\\n' >>list.txt", editsFirst);
        row("committed line ends", "sed -i 's/$/\\r/' list.txt; git add .; git config core.autocrlf true",
            "printf 'six\\r\\n' >>list.txt", editsFirst);
        row("new attributes", "true", "echo 'list.txt eol=crlf' >.gitattributes; echo six >>list.txt", editsFirst);
        row("an encoding",
            "echo 'list.txt working-tree-encoding=UTF-16LE' >.gitattributes; seq 5 | iconv -t UTF-16LE >list.txt",
            "seq 6 | iconv -t UTF-16LE >list.txt", "seq 0 5 | iconv -t UTF-16LE >list.txt");
        row("a merge driver", "echo 'list.txt merge=union' >.gitattributes", addsLast, "echo mine >>list.txt");
        row("a conflict", "true", addsLast, "echo mine >>list.txt");
        row("other line ends", "sed -i 's/$/\\r/' list.txt", "sed -i 's/\\r//' list.txt", editsFirst);
        row("not to be merged", "echo 'list.txt -merge' >.gitattributes", addsLast, editsFirst);
    }

    void aRebaseLeavesWhatGitWould()
    {
        QFETCH(const QStringList, scripts);
        const TestRepository repository({{"a.md", wrongText}, {"list.txt", fiveLines}});
        repository.sh(scripts[0]
                      + "; git add .; git commit -q --amend -m Start; "
                        "stet fix --branch typos; git switch -q main; "
                      + scripts[1] + "; git add .; git commit -qm Upstream; git switch -q typos; " + scripts[2]
                      + "; cp -a . ../twin");
        const QByteArray before = repository.snapshot();
        const bool isClean = repository.sh("cd ../twin; git rebase -q --autostash main >&2; git ls-files -u").isEmpty();
        VERIFY_EXIT(repository.stet({"rebase", "main"}), isClean ? 0 : 2, isClean ? "" : "list.txt");
        if (isClean) {
            QCOMPARE(repository.read("list.txt"), repository.read("../twin/list.txt"));
            repository.sh("stet undo");
        }
        QCOMPARE(repository.snapshot(), before);
    }

    void aFilterOrDriverThatDropsWorkStopsTheMerge_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::newRow("filter") << "filter.f.clean 'grep -v ^output'";
        QTest::newRow("driver") << "merge.f.driver true";
    }

    void aFilterOrDriverThatDropsWorkStopsTheMerge()
    {
        const TestRepository repository(
            {{"a.md", wrongText}, {"list.txt", fiveLines}, {".gitattributes", "list.txt filter=f merge=f\n"}});
        QFETCH(const QString, setting);
        repository.sh(
            "git config " + setting
            + "; stet fix --branch typos; git switch -q main; "
              "echo six >>list.txt; git commit -qam Upstream; git switch -q typos; sed -i 's/one/mine\\noutput/' list.txt");
        const QByteArray before = repository.snapshot();
        VERIFY_EXIT(repository.stet({"rebase", "main"}), 2, "list.txt");
        QCOMPARE(repository.snapshot(), before);
    }

    void aRebaseMindsTheShapeOfTheTree_data()
    {
        QTest::addColumn<QStringList>("scripts");
        QTest::addColumn<QByteArray>("status");
        const auto row = [](const char *upstream, const char *mine, const QByteArray &status) {
            QTest::addRow("%s against %s", mine, upstream) << QStringList{upstream, mine} << status;
        };
        const QByteArray refused = "refused";
        const char *addsLine = "echo six >>d/list.txt";
        const char *makesFile = "git rm -qr d; echo New. >d";
        row(addsLine, "git mv d/list.txt mine.txt", "R  d/list.txt -> mine.txt\n");
        row(addsLine, "git rm -q d/list.txt", refused);
        row(addsLine, "rm d/list.txt", refused);
        row("git rm -q d/list.txt", "rm d/list.txt", "");
        row("git rm -q d/list.txt", "git rm -q d/list.txt", "");
        row("git rm -q d/list.txt", "echo mine >>d/list.txt", refused);
        row("git mv d/list.txt theirs.txt", "git mv d/list.txt mine.txt", refused);
        row("chmod +x d/list.txt", "echo mine >>d/list.txt", " M d/list.txt\n");
        row("echo New. >new.txt", "echo New. >new.txt; git add .", "");
        row("echo New. >new.txt", "echo Mine. >new.txt; git add .", refused);
        row(makesFile, "mkdir d/empty", "");
        row(makesFile, "echo Mine. >d/mine.txt", refused);
        row("git rm -qr d; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),d; mkdir d", "true", "");
        row("git rm -q part; mkdir part; echo New. >part/a", "true", "");
        row("git rm -q part; mkdir part; echo New. >part/a", "git init -q part; echo Mine. >part/a", refused);
        row(addsLine, "git config core.autocrlf input; sed -i 's/$/\\r/' d/list.txt; git add d", "");
        row(addsLine,
            "git config filter.f.clean 'grep -v ^out'; echo 'list.txt filter=f' >.git/info/attributes; "
            "echo output >>d/list.txt; git add d",
            refused);
    }

    void aRebaseMindsTheShapeOfTheTree()
    {
        QFETCH(const QStringList, scripts);
        QFETCH(const QByteArray, status);
        const TestRepository repository({{"a.md", wrongText}, {"d/list.txt", fiveLines}});
        repository.sh(
            "mkdir part; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),part; git commit -qm Part; "
            "stet fix --branch typos; git switch -q main; "
            + scripts[0] + "; git add .; git commit -qm Upstream; git switch -q typos; " + scripts[1]);
        const QByteArray before = repository.snapshot();
        VERIFY_EXIT(repository.stet({"rebase", "main"}), status == "refused" ? 2 : 0, "");
        if (status != "refused") {
            QCOMPARE(repository.git({"status", "--short"}), status);
            QCOMPARE(repository.sh("git diff -M HEAD | grep -e ^-six -e '^old mode' || true"), "");
            repository.sh("stet undo");
        }
        QCOMPARE(repository.snapshot(), before);
    }

    void undoBringsBackAChangeThatUpstreamHadMadeToo_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::newRow("plain") << QByteArray();
        QTest::newRow("filtered") << QByteArray("list.txt filter=f\n");
    }

    void undoBringsBackAChangeThatUpstreamHadMadeToo()
    {
        QFETCH(const QByteArray, attributes);
        const TestRepository repository({{"a.md", wrongText}, {".gitattributes", attributes}});
        repository.write("list.txt", fiveLines);
        repository.sh(
            "for way in clean smudge; do git config filter.f.$way 'tr a-z n-za-m'; done; git add .; git commit -qm List; "
            "stet fix --branch typos; git switch -q main; sed -i s/one/both/ list.txt; git commit -qam Later; "
            "git switch -q typos; sed -i s/one/both/ list.txt; stet rebase main; echo mine >>list.txt; stet undo");
        QCOMPARE(repository.read("list.txt"), "both\ntwo\nthree\nfour\nfive\nmine\n");
    }

    void aDropFollowsAFileThatTheUserHasMoved()
    {
        const TestRepository repository({{"a.md", wrongText + fiveLines}});
        repository.sh("stet fix --branch typos; git mv a.md b.md; stet drop recieve");
        QCOMPARE(repository.sh("git status -s; cat b.md"), "R  a.md -> b.md\n" + wrongText + fiveLines);
    }

    void namesEveryFileWithAConflict()
    {
        const TestRepository repository({{"a.md", wrongText}, {"b.txt", fiveLines}, {"c.txt", fiveLines}});
        repository.sh("stet fix --branch typos; git switch -q main; sed -i s/one/theirs/ *.txt; git commit -qam Later; "
                      "git switch -q typos; sed -i s/one/mine/ *.txt");
        VERIFY_EXIT(repository.stet({"rebase", "main"}), 2, "b.txt, c.txt");
    }

    void theFixesOfARevertedDropCountAsCommitted()
    {
        const TestRepository repository({{"a.md", wrongText + "\nIt occured.\n"}});
        repository.sh(
            "stet fix --branch typos; stet drop occured; git update-ref refs/remotes/origin/typos HEAD; stet undo");
        const Repository git(repository.root());
        const std::vector<DecisionRecord> records = DecisionStore(git).load().records;
        QCOMPARE(records.size(), 2U);
        for (const DecisionRecord &record : records)
            QVERIFY(git.isAncestor(record.decision.commit, "HEAD"));
    }

    void aWordListTakesBothSidesWords()
    {
        const TestRepository repository({{".stet-words.txt", "alpha\n"}});
        repository.sh("git switch -qc later; echo theirs >>.stet-words.txt; git commit -qam Later; git switch -q main; "
                      "echo mine >>.stet-words.txt");
        const QByteArray before = repository.snapshot();
        commit(Repository(repository.root()),
               {.parts = {{.wholeFiles = {".stet-words.txt"}}},
                .target = CommitRequest::NewBranch,
                .branch = "words",
                .base = "later"});
        QCOMPARE(repository.sh("cat .stet-words.txt; git status -s"), "alpha\ntheirs\nmine\n");
        repository.sh("stet undo");
        QCOMPARE(repository.snapshot(), before);
    }

    void aCommitWithTheUsersLineEndsIsTheirs_data()
    {
        QTest::addColumn<int>("unused");
        for (const char *change : {"echo >>a.md", "sed -i 's/$/\\r/' a.md", "sed -i '1s/^/\\xef\\xbb\\xbf/' a.md",
                                   "sed -i '2s/$/\\r/' a.md"})
            QTest::newRow(change) << 0;
    }

    void aCommitWithTheUsersLineEndsIsTheirs()
    {
        const TestRepository repository({{"a.md", wrongText + "\nIt occured twice.\n\nThe end."}});
        repository.sh(QString("stet fix --branch typos; ") + QTest::currentDataTag()
                      + "; git commit -qa --amend --no-edit");
        VERIFY_EXIT(repository.stet({"drop", "occured"}), 2, "not one of them");
    }

    void aRewrittenFileKeepsItsAttributesAndAccess()
    {
        const TestRepository repository({{"a.md", wrongText}, {"list.txt", fiveLines}, {"run.sh", "true\n"}});
        repository.sh(
            "git switch -qc later; echo six >>list.txt; chmod +x run.sh; git commit -qam Later; git switch -q main; "
            "chmod 640 *");
        const QStringList paths{repository.pathOf("a.md"), repository.pathOf("list.txt"), repository.pathOf("run.sh")};
        for (const QString &path : paths) {
            if (::setxattr(qPrintable(path), "user.tag", "red", 3, 0) != 0)
                QSKIP("This file system has no extended attributes.");
        }
        for (const char *command : {"stet fix --branch typos", "stet rebase later", "stet undo", "stet rebase later"}) {
            repository.sh(command);
            for (const QString &path : paths)
                QCOMPARE(::getxattr(qPrintable(path), "user.tag", nullptr, 0), 3);
        }
        QCOMPARE(repository.sh("stat -c %a *; git status -s"), "640\n640\n750\n");
    }

    void aLinkGoesBackWholeOrNotAtAll_data()
    {
        QTest::addColumn<QStringList>("scripts");
        QTest::addColumn<QByteArray>("place");
        const auto rows = [](const char *word, const char *change, const QByteArray &place) {
            for (const QString &back : {QString("undo"), QString("drop ") + word, QString("committed undo")})
                QTest::addRow("%s after %s", qPrintable(back), change) << QStringList{word, change, back} << place;
        };
        rows("_recieve", "sed -i 's/print(/print(1 + /' rows.py", "");
        rows("_recieve", "echo 'You receive it.' >>guide.md", "");
        rows("_recieve", "echo 'MINE = _receive()' >>rows.py", "rows.py:6");
        rows("_recieve", "printf 'import rows\\nrows._receive()\\n' >later.py", "later.py:2");
        rows("occurence", "sed -i 's/return occurrence/return occurrence * occurrence/' count.c", "count.c");
        rows("occurence", "echo 'int f(int occurrence) { return occurrence; }' >other.c", "");
        rows("seperate", "echo 'Or see [this](#separate-parts).' >>guide.md", "guide.md:4");
        rows("_recieve", "stet summary >summary.md; git format-patch -q -1; echo 'static int _receive;' >x.c", "");
        rows("seperate", "echo '## Separate parts' >other.md", "");
        rows("retreive", "echo 'assert \"not retrieve\" in f()' >test_n.py", "test_n.py:1");
        rows("seperate", "echo 'It has separate parts.' >>guide.md", "");
    }

    void aLinkGoesBackWholeOrNotAtAll()
    {
        QFETCH(const QStringList, scripts);
        QFETCH(const QByteArray, place);
        const TestRepository repository(
            {{"rows.py", "def _recieve():\n    return 1\n\n\nprint(_recieve())\n"},
             {"m.py", "def f():\n    return OSError(\"could not retreive the file\")\n"},
             {"test_m.py", "assert f() == \"could not retreive the file\"\n"},
             {"count.c", "int count(void)\n{\n    int occurence = 1;\n\n    return occurence;\n}\n"},
             {"guide.md", "## Seperate parts\n\nSee [above](#seperate-parts).\n"}});
        const QString &word = scripts[0];
        const QMap<QString, QString> options{{"_recieve", "--rename _recieve=_receive rows.py"},
                                             {"occurence", "--rename occurence=occurrence count.c"},
                                             {"retreive", "--word retreive"},
                                             {"seperate", "--word seperate"}};
        repository.sh("stet fix --branch typos " + options[word] + "; ! grep -qi " + word + " *; " + scripts[1]);
        if (scripts[2].startsWith("committed"))
            repository.commitAll("Mine");
        const QByteArray before = repository.snapshot();
        const QStringList command = QString(scripts[2]).remove("committed ").split(' ');
        VERIFY_EXIT(repository.stet(command), place.isEmpty() ? 0 : 2, place);
        if (place.isEmpty())
            QCOMPARE(repository.sh("cat rows.py count.c guide.md | grep -ci " + word + "; git grep -hi " + word
                                   + " HEAD rows.py count.c guide.md | wc -l"),
                     "2\n2\n");
        else
            QCOMPARE(repository.snapshot(), before);
    }

    void undoOfADropMindsAUseOfTheOldName()
    {
        const TestRepository repository({{"rows.py", "def _recieve():\n    return 1\n"}});
        repository.sh(
            "stet fix --branch typos --rename _recieve=_receive; stet drop _recieve; echo 'A = _recieve()' >>rows.py");
        VERIFY_EXIT(repository.stet({"undo"}), 2, "rows.py:3");
    }

    void aMovedFolderGoesBackWholeOrNotAtAll()
    {
        const TestRepository repository({{"seperate/a.md", "One.\n"}});
        repository.sh("stet fix --commit --rename seperate=separate; echo Two. >separate/b.md");
        VERIFY_EXIT(repository.stet({"undo"}), 2, "separate/b.md");
    }

    void undoesABatchWhoseJournalHasNoTraces()
    {
        const TestRepository repository({{"rows.py", "def _recieve():\n    return 1\n"}});
        const QByteArray before = repository.snapshot();
        repository.sh("stet fix --commit --rename _recieve=_receive; grep -q traces .git/stet/last-batch.json; "
                      R"(sed -i 's/"traces":.*,"version"/"version"/' .git/stet/last-batch.json; stet undo)");
        QCOMPARE(repository.snapshot(), before);
    }
};

STET_TEST(MergingTest)
#include "mergingtest.moc"
