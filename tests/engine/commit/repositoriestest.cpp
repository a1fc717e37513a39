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
             "rm -r .git/logs && git refs migrate --ref-format=reftable",
             "git config core.repositoryFormatVersion 1 && git config extensions.noop-v1 true",
             ("git init -q ../part && cp docs/a.md ../part && git -C ../part add . && git -C ../part commit -qm One && "
              "git -c protocol.file.allow=always submodule -q add ../part && git commit -qm Part"),
             "git lfs install --local && git lfs track '*.txt' && cp docs/a.md big.txt && git add . && git commit -qm Big"})
            QTest::newRow(commands) << "repository";
        for (
            const char *commands :
            {"git worktree add -q ../other", "git clone -q --depth 1 file://$PWD ../other",
             ("git config uploadpack.allowFilter true && git clone -q --filter=blob:none --sparse file://$PWD ../other && "
              "git -C ../other sparse-checkout set docs"),
             "git config uploadpack.allowFilter true && git clone -q --filter=tree:0 file://$PWD ../other",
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

    void rebasesInAClone_data()
    {
        QTest::addColumn<bool>("hasSources");
        for (const char *options :
             {"--filter=blob:none", "--filter=tree:0", "--depth=1 --no-single-branch", "--ref-format=reftable"})
            QTest::newRow(options) << true;
        QTest::newRow("--filter=blob:none --sparse") << false;
        QTest::newRow("--filter=tree:0 --sparse -c index.sparse=true") << false;
    }

    void rebasesInAClone()
    {
        QFETCH(const bool, hasSources);
        const QByteArray page = QByteArray("A line of the guide.\n").repeated(20);
        const TestRepository project(
            {{"a.md", page + wrongText}, {"list.txt", "one\ntwo\nthree\n"}, {"src/b.md", "Old.\n"}});
        project.sh(
            QString("git config uploadpack.allowFilter true; git clone -q file://$PWD ../clone ")
            + QTest::currentDataTag()
            + "; git mv a.md moved.md; sed -i s/parcel/packet/ moved.md; echo four >>list.txt; echo New. | tee src/b.md >src/c.md; "
              "git add .; git commit -qm Later");
        const auto sh = [&](const QString &script) { return project.sh("cd ../clone; " + script); };
        sh("printf '#!/bin/sh\\ngit diff --cached --stat' >.git/hooks/pre-commit; chmod +x .git/hooks/pre-commit; "
           "sed -i s/one/mine/ list.txt; stet fix --branch typos; git fetch -q");
        const QString state = "git status -s; git ls-files -st; grep -r . --exclude-dir=.git | sort";
        const QByteArray before = sh(state);
        sh("stet rebase origin/main");
        QCOMPARE(sh("tail -1 moved.md; cat list.txt; git status -s"),
                 "We receive the packet.\nmine\ntwo\nthree\nfour\n M list.txt\n");
        QCOMPARE(sh("cat src/* || true"), hasSources ? "New.\nNew.\n" : "");
        sh("stet undo");
        QCOMPARE(sh(state), before);
    }

    void keepsWhatGitCryptHidesOutOfTheObjectStore()
    {
        const TestRepository repository({{"a.md", wrongText}, {".gitattributes", "*.key filter=git-crypt\n"}});
        repository.writeScript(".git/hooks/pre-commit", "touch a.key; git diff --quiet && grep -q secret a.key");
        repository.sh("git-crypt init; echo secret one | tee a.key >b.key; git add .; git commit -qnm Keys; "
                      "stet fix --branch typos; git switch -q main; echo secret two >a.key; git mv b.key c.key; "
                      "git commit -qnam Later; git switch -q typos; echo secret of mine >b.key");
        const QByteArray before = repository.snapshot();
        repository.sh("stet rebase main");
        QCOMPARE(repository.sh("cat *.key"), "secret two\nsecret of mine\n");
        QVERIFY(!repository.git({"cat-file", "--batch-all-objects", "--batch"}).contains("secret"));
        repository.sh("stet undo");
        QCOMPARE(repository.snapshot(), before);
    }

    void takesEveryFormOfRevision()
    {
        const TestRepository repository({{"a.md", "One.\n"}});
        repository.sh("git tag -a v1 -m One; git branch base; git branch -qu base; git config push.default upstream; "
                      "git switch -q base; git switch -q main");
        repository.write("a.md", "One.\n" + wrongText);
        repository.commitAll("Mine");
        for (const char *revision :
             {"@{upstream}", "@{push}", "@~", "@^", ":/Add files", "v1", "@{-1}", "main@{1}", "HEAD^{/Add}"})
            QCOMPARE(repository.findings({"--since", revision}).size(), 1);
        VERIFY_EXIT(repository.stet({"scan", "--since", "HEAD:a.md"}), 2, "no revision");
    }

    void commitsAndUndoesBesideALaterStore()
    {
        const TestRepository repository({{"a.md", wrongText}, {"b.md", "It occured twice.\n"}});
        // SQLite keeps the format's version in bytes 60 to 63.
        repository.sh("stet fix --commit b.md; printf c | dd of=.git/stet/decisions.sqlite bs=1 seek=63 conv=notrunc");
        const QByteArray store = repository.read(".git/stet/decisions.sqlite");
        VERIFY_EXIT(repository.stet(fixAndCommit), 2, "later Stet");
        VERIFY_DONE(repository.stet({"fix", "--commit", "--no-decisions"}));
        QCOMPARE(repository.changedLines(lastCommit), theFix);
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.read("a.md"), wrongText);
        QCOMPARE(repository.read(".git/stet/decisions.sqlite"), store);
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
        row("rm -r .git/logs && git refs migrate --ref-format=reftable; " + diverge + "git cherry-pick side",
            "git cherry-pick --abort");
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
        // Each user has files of their own in the cache, which needs only its folder to be shared.
        const QString script
            = "git config core.sharedRepository group; git gc -q; chmod -R g+rwX .git; umask 022; $0 fix --commit >&2; "
              "find .git/objects -type d ! -perm -g+w; find .git/stet ! -perm -g+w ! -name '*.user*'";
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
