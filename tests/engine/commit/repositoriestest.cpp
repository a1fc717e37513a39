#include "support/fixtures.h"

#include <unistd.h>

using namespace stet;

/// Each row's name is the shell commands that turn a plain repository into the kind under test.
class RepositoriesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commitsAndUndoes_data()
    {
        QTest::addColumn<QString>("folder");
        for (
            const char *commands :
            {"git switch -q --detach", "git update-index --split-index", "git update-index --index-version 4",
             "git sparse-checkout set docs", "git sparse-checkout set --sparse-index docs", "git gc -q",
             ("git init -q ../part && cp docs/a.md ../part && git -C ../part add . && git -C ../part commit -qm One && "
              "git -c protocol.file.allow=always submodule -q add ../part && git commit -qm Part"),
             "git lfs install --local && git lfs track '*.txt' && cp docs/a.md big.txt && git add . && git commit -qm Big"})
            QTest::newRow(commands) << "repository";
        for (
            const char *commands :
            {"git worktree add -q ../other", "git clone -q --depth 1 file://$PWD ../other",
             "git config uploadpack.allowFilter true && git clone -q --filter=blob:none --sparse file://$PWD ../other && "
             "git -C ../other sparse-checkout set docs",
             "git clone -q --separate-git-dir ../store . ../other"})
            QTest::newRow(commands) << "other";
    }

    void commitsAndUndoes()
    {
        QFETCH(const QString, folder);
        const TestRepository repository({{"docs/a.md", wrongText}, {"src/b.md", "Old.\n"}});
        repository.write("src/b.md", "New.\n");
        repository.commitAll();
        VERIFY_DONE(repository.run("sh", {"-c", QTest::currentDataTag()}));
        const QString root = repository.outside(folder);
        const auto git
            = [&](const QStringList &arguments) { return repository.git(QStringList{"-C", root} + arguments); };
        const QByteArray head = git({"rev-parse", "HEAD"});
        const QByteArray status = git({"status", "--short", "--branch"}).split('.')[0].trimmed();

        VERIFY_DONE(repository.run(stetProgram(), fixAndCommit, root + "/docs"));
        QCOMPARE(git({"diff", "--numstat", "HEAD~", "HEAD"}), "1\t1\tdocs/a.md\n");
        QCOMPARE(git({"show", "HEAD:docs/a.md"}), rightText);
        QCOMPARE(git({"status", "--short"}), "");
        QVERIFY(git({"status", "--short", "--branch"}).startsWith(status));
        VERIFY_DONE(repository.run(stetProgram(), {"undo"}, root));
        QCOMPARE(git({"rev-parse", "HEAD"}), head);
        QCOMPARE(git({"status", "--short"}), "");
        git({"fsck"});
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const QByteArray &commands, const QByteArray &cause) { QTest::newRow(commands) << cause; };
        const QByteArray diverge = "git switch -qc side; echo 1 >b.md; git commit -qam One; git switch -q main; "
                                   "echo 2 >b.md; git commit -qam Two; ";
        row(diverge + "git merge side", "git merge --abort");
        row(diverge + "git rebase side", "git rebase --abort");
        row(diverge + "git cherry-pick side", "git cherry-pick --abort");
        row("echo 1 >b.md; git stash; echo 2 >b.md; git commit -qam Two; git stash pop", "b.md has a conflict");
        row("touch .git/index.lock", "index.lock exists");
        row("touch .git/refs/heads/main.lock", "main.lock");
        row("git config user.useConfigOnly true; git config user.name ''", "git config --global user.name");
        row("chmod a-w z.md", "z.md is read-only");
        row("rm -rf .git; git init -q; git add .", "no commit yet");
        row("rm -rf .git; git init -q", "empty repository");
        row("rm -rf .git; git init -q --object-format=sha256; git add .; git commit -qm One", "SHA-256");
        row("rm -rf .git; git init -q --ref-format=reftable; git add .; git commit -qm One", "reftable");
    }

    void refusesWithTheCause()
    {
        QFETCH(const QByteArray, cause);
        const TestRepository repository({{"a.md", wrongText}, {"b.md", "Old.\n"}, {"z.md", wrongText}});
        repository.run("sh", {"-c", QTest::currentDataTag()});
        const QByteArray before = repository.snapshot();
        VERIFY_EXIT(repository.stet(fixAndCommit), 2, cause);
        QCOMPARE(repository.snapshot(), before);
    }

    void worksWhereTheEnvironmentPoints_data()
    {
        QTest::addColumn<int>("unused");
        QTest::newRow(
            "mv .git ../dots; git --git-dir ../dots config core.bare true; export GIT_DIR=$PWD/../dots GIT_WORK_TREE=$PWD")
            << 0;
        QTest::newRow("cd docs; export GIT_DIR=../.git GIT_WORK_TREE=..") << 0;
        if (::geteuid() == 0)
            QTest::newRow(
                "chown -R 12345 .; export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=safe.directory GIT_CONFIG_VALUE_0=$PWD")
                << 0;
    }

    void worksWhereTheEnvironmentPoints()
    {
        const TestRepository repository({{"docs/a.md", wrongText}});
        repository.writeScript(".git/hooks/pre-commit", "git diff --cached --name-only");
        const QString script
            = QTest::currentDataTag() + QString("; $0 fix --commit >&2; git show HEAD:docs/a.md; git status -s");
        const ProgramResult result = repository.run("sh", {"-ec", script, stetProgram()});
        VERIFY_EXIT(result, 0, "docs/a.md\n");
        QCOMPARE(result.output, rightText);
    }

    void keepsFlagsOfTheIndex()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.git({"update-index", "--assume-unchanged", "a.md"});
        for (const QStringList &command : {fixAndCommit, {"undo"}}) {
            VERIFY_DONE(repository.stet(command));
            QCOMPARE(repository.git({"ls-files", "-v"}), "h a.md\n");
        }
    }

    void leavesASharedRepositoryWritableForTheGroup()
    {
        const TestRepository repository({{"a.md", wrongText}});
        const QString script
            = "git config core.sharedRepository group; git gc -q; chmod -R g+rwX .git; umask 022; $0 fix --commit >&2; "
              "find .git/objects -type d ! -perm -g+w; find .git/stet ! -perm -g+w";
        const ProgramResult result = repository.run("sh", {"-ec", script, stetProgram()});
        VERIFY_EXIT(result, 0, "Fix typo");
        QCOMPARE(result.output, "");
    }

    void heedsTheWorkTreeEncoding_data()
    {
        QTest::addColumn<QString>("lead");
        for (const char *encoding : {"ISO-8859-1", "windows-1252", "UTF-16LE", "UTF-16BE", "UTF-16"})
            QTest::newRow(encoding) << "In the café. ";
        QTest::newRow("Shift_JIS") << "日本語 ";
    }

    void heedsTheWorkTreeEncoding()
    {
        QFETCH(const QString, lead);
        const TestRepository repository;
        const auto encoded = [&](const QByteArray &text) {
            return repository.run("iconv", {"-f", "UTF-8", "-t", QTest::currentDataTag()}, {}, lead.toUtf8() + text)
                .output;
        };
        repository.write(".gitattributes", QByteArray("*.txt working-tree-encoding=") + QTest::currentDataTag() + '\n');
        repository.write("a.txt", encoded(wrongText));
        repository.commitAll();
        VERIFY_DONE(repository.stet(fixAndCommit));
        QCOMPARE(repository.git({"show", "HEAD:a.txt"}), lead.toUtf8() + rightText);
        QCOMPARE(repository.read("a.txt"), encoded(rightText));
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.read("a.txt"), encoded(wrongText));
    }

    void refusesALostCommit()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.write(".git/refs/heads/main", QByteArray(40, 'a') + '\n');
        VERIFY_EXIT(repository.stet(fixAndCommit), 2, "git fsck");
        QCOMPARE(repository.read("a.md"), wrongText);
    }

    void refusesAForeignOwner()
    {
        const TestRepository repository({{"a.md", wrongText}});
        if (::chown(qPrintable(repository.root()), 12345, 12345) != 0)
            QSKIP("Only root can give a folder away.");
        VERIFY_EXIT(repository.stet({"scan"}), 2, "safe.directory");
    }

    void rollsBackWhenAFileCannotBeWritten()
    {
        // A limit on file size fails a write as a full disk does. Git's compressed objects stay under it.
        const TestRepository repository(
            {{"a.md", wrongText}, {"z.md", wrongText + QByteArray("Fine.\n").repeated(50000)}});
        const QByteArray before = repository.snapshot();
        VERIFY_EXIT(repository.run("prlimit", {"--fsize=100000", stetProgram(), "fix", "--commit"}), 2, "z.md");
        QCOMPARE(repository.snapshot(), before);
        VERIFY_DONE(repository.stet(fixAndCommit));
    }
};

STET_TEST(RepositoriesTest)
#include "repositoriestest.moc"
