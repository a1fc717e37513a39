#include "engine/base/system.h"
#include "engine/commit/commit.h"
#include "support/fixtures.h"

using namespace stet;

/// The commit is one that git itself would make: identity, hooks, signatures and the reflog.
class HooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_repository = std::make_unique<TestRepository>(TestRepository::Files{{"a.md", wrongText}, {"b.md", "Old.\n"}});
    }

    void takesTheIdentityThatGitResolves()
    {
        m_repository->write(".git/work", "[user]\nemail = work@example.com\n");
        m_repository->git({"remote", "add", "origin", "/work/x"});
        m_repository->git({"config", "includeIf.hasconfig:remote.*.url:/work/**.path", "work"});
        VERIFY_DONE(m_repository->run("env", {"GIT_AUTHOR_NAME=Ann", stetProgram(), "fix", "--commit", "--signoff"}));
        QCOMPARE(
            m_repository->git({"log", "-1", "--format=%an %ae %cn%n%B"}),
            "Ann work@example.com Test\nFix typo: recieve -> receive\n\nSigned-off-by: Test <work@example.com>\n\n");
        for (const char *name : {"HEAD", "main"})
            QCOMPARE(m_repository->git({"reflog", "-1", "--format=%gs", name}),
                     "commit: Fix typo: recieve -> receive\n");
    }

    void mayItselfBeTheHook()
    {
        m_repository->writeScript(".git/hooks/pre-commit", '"' + stetProgram().toUtf8() + "\" scan --staged");
        VERIFY_EXIT(m_repository->stet({"fix", "--commit", "--word", "recieve=seperate"}), 2, "seperate -> separate");
        VERIFY_DONE(m_repository->stet(fixAndCommit));
        QCOMPARE(m_repository->changedLines(lastCommit), theFix);
    }

    void runsHooksOnTheCommitsOwnTree()
    {
        m_repository->git({"config", "core.hooksPath", "hooks"});
        m_repository->writeScript("hooks/pre-commit",
                                  "echo \"saw $(git diff --cached --name-only) $(cat b.md)\"; git add -A");
        m_repository->writeScript("hooks/prepare-commit-msg", "echo \"Source: $2\" >>\"$1\"");
        m_repository->writeScript("hooks/commit-msg", "echo 'Change-Id: 1' >>\"$1\"");
        m_repository->writeScript("hooks/post-commit", "git log -1 --format=%an >../after");
        m_repository->write("b.md", "Mine.\n");
        VERIFY_EXIT(m_repository->stet({"fix", "--commit", "-m", "Mend"}), 0, "saw a.md Old.");
        QCOMPARE(m_repository->changedLines(lastCommit), theFix);
        QCOMPARE(m_repository->git({"log", "-1", "--format=%B"}), "Mend\nSource: message\nChange-Id: 1\n\n");
        QCOMPARE(m_repository->read("../after"), "Test\n");
    }

    void aHookFindsWhatItFindsUnderGit_data()
    {
        QTest::addColumn<QByteArray>("hook");
        const auto row
            = [](const char *commands, const QByteArray &hook = "pre-commit") { QTest::newRow(commands) << hook; };
        row("env | grep ^GIT_ | grep -v -e DATE -e EXEC_PATH | sort; echo ${GIT_AUTHOR_DATE:+dated}");
        row("test -d .git && git diff --cached --name-only; git symbolic-ref HEAD; git describe --tags; git config own.key");
        row("git rev-parse --show-cdup --git-dir; git status -s");
        row("node_modules/.bin/lint; . .husky/_/husky.sh; sh part/lint.sh");
        row("echo $1; cat $(git rev-parse --git-dir)/COMMIT_EDITMSG", "commit-msg");
    }

    void aHookFindsWhatItFindsUnderGit()
    {
        QFETCH(const QByteArray, hook);
        const TestRepository part({{"lint.sh", "echo part\n"}});
        m_repository->git({"-c", "protocol.file.allow=always", "submodule", "-q", "add", part.root(), "part"});
        m_repository->write(".gitignore", "node_modules/\n");
        m_repository->commitAll();
        m_repository->git({"tag", "v1"});
        m_repository->write(".git/own", "[own]\nkey = value\n");
        m_repository->git({"config", "includeIf.gitdir:" + m_repository->root() + "/.path", "own"});
        m_repository->writeScript("node_modules/lint/run", "cat a.md");
        QDir(m_repository->root()).mkpath("node_modules/.bin");
        QFile::link("../lint/run", m_repository->pathOf("node_modules/.bin/lint"));
        m_repository->write(".husky/_/.gitignore", "*\n");
        m_repository->write(".husky/_/husky.sh", "echo husky\n");
        m_repository->writeScript(".git/hooks/" + hook.toStdString(), QTest::currentDataTag());
        const ProgramResult underStet = m_repository->stet({"fix", "--commit", "-m", "Mend"});
        m_repository->git({"reset", "-q", "--soft", "HEAD~"});
        QCOMPARE(underStet.errors, m_repository->run("git", {"commit", "-m", "Mend"}).errors);
        QCOMPARE(underStet.status, 0);
    }

    void aHookCannotReachTheUsersReferencesOrSettings_data()
    {
        QTest::addColumn<int>("unused");
        for (const char *commands :
             {"cd $(mktemp -d ../fixture.XXXX); git init -q; git commit -qn --allow-empty -m Fixture; rm -rf $PWD",
              "git commit -qn -m Fixture", "git stash -q; git stash apply -q --index",
              "git stash clear; git tag new; git branch new", "git config own.key value",
              "git reflog expire --expire=now --all; git gc -q --prune=now"})
            QTest::newRow(commands) << 0;
    }

    void aHookCannotReachTheUsersReferencesOrSettings()
    {
        m_repository->write("b.md", "Stashed.\n");
        m_repository->git({"stash", "-q"});
        m_repository->write("b.md", "Staged.\n");
        m_repository->git({"add", "."});
        const auto state = [this] {
            return m_repository
                ->run(
                    "sh",
                    {"-c",
                     "git for-each-ref | grep -v main; git stash list; git status -s; git show :b.md; cat .git/config"})
                .output;
        };
        const QByteArray before = state();
        m_repository->writeScript(".git/hooks/pre-commit", QTest::currentDataTag());
        VERIFY_DONE(m_repository->stet(fixAndCommit));
        QCOMPARE(state(), before);
        QCOMPARE(m_repository->git({"log", "--format=%s"}), "Fix typo: recieve -> receive\nAdd files\n");
        m_repository->git({"fsck"});
    }

    void aCheckSeesNeitherTheUsersBuildNorTheirSources_data()
    {
        QTest::addColumn<QString>("check");
        QTest::newRow("mkdir build; cp a.md build")
            << "mkdir -p build; test build/a.md -nt a.md || cp a.md build; grep recieve build/a.md";
        QTest::newRow("mkdir -p node_modules/@own; ln -s ../.. node_modules/@own/docs")
            << "grep recieve node_modules/@own/docs/a.md";
        QTest::newRow("mkdir -p node_modules/.cache; cp a.md node_modules/.cache")
            << "grep recieve a.md node_modules/.cache/a.md -qs";
        QTest::newRow(
            "mkdir -p env/lib/python3/site-packages; touch env/pyvenv.cfg; pwd >env/lib/python3/site-packages/own.pth")
            << "grep recieve ${PYTHONPATH:-$(cat env/lib/*/*/own.pth)}/a.md";
    }

    void aCheckSeesNeitherTheUsersBuildNorTheirSources()
    {
        QFETCH(const QString, check);
        m_repository->write(".git/info/exclude", "build/\nnode_modules/\nenv/\n");
        m_repository->writeScript("check", check.toUtf8());
        m_repository->commitAll();
        VERIFY_DONE(m_repository->run("sh", {"-ec", QTest::currentDataTag()}));
        VERIFY_DONE(m_repository->run("sh", {"check"}));
        VERIFY_EXIT(m_repository->stet({"fix", "--commit", "--check", "./check"}), 2, "check failed");
        VERIFY_DONE(m_repository->stet({"fix", "--commit", "--check", "./check", "--word", "parcel=packet"}));
    }

    void endingStetEndsTheHook()
    {
        m_repository->writeScript(".git/hooks/pre-commit", "echo $$; exec sleep 600");
        const QByteArray before = m_repository->snapshot();
        QProcess stet;
        stet.setWorkingDirectory(m_repository->root());
        stet.setReadChannel(QProcess::StandardError);
        stet.start(stetProgram(), fixAndCommit);
        QVERIFY(stet.waitForReadyRead(-1));
        const std::string facts = "/proc/" + stet.readAll().trimmed().toStdString() + "/cwd/.";
        QVERIFY(stampOf(facts) != 0);
        stet.terminate();
        QVERIFY(stet.waitForFinished());
        QTRY_COMPARE(stampOf(facts), 0U);
        QCOMPARE(m_repository->snapshot(), before);
    }

    void writesTheMessageAsGitDoes_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("message");
        const QString untidy = "\nMend  \n\n\n# A comment\nThe body.\n\n# Another";
        for (const char *mode : {"strip", "verbatim", "scissors"})
            QTest::newRow(mode) << QString("commit.cleanup ") + mode << untidy;
        QTest::newRow("other trailers") << "trailer.where start" << "Mend\n\nBug:1234\nLink:  https://example.com/1";
        QTest::newRow("signed last") << "trailer.ifExists add" << "Mend\n\nSigned-off-by: Test <test@example.com>";
        QTest::newRow("signed earlier") << "own.key value" << "Mend\n\nSigned-off-by: Test <test@example.com>\nBug: 1";
        QTest::newRow("a subject like a trailer") << "own.key value" << "docs: mend";
    }

    void writesTheMessageAsGitDoes()
    {
        QFETCH(const QString, setting);
        QFETCH(const QString, message);
        m_repository->git(QStringList{"config"} + setting.split(' '));
        VERIFY_DONE(m_repository->stet({"fix", "--commit", "--signoff", "-m", message}));
        m_repository->git({"commit", "--allow-empty", "--signoff", "-m", message});
        const auto messageOf = [this](const char *commit) {
            return QString(m_repository->git({"cat-file", "commit", commit})).section("\n\n", 1);
        };
        QCOMPARE(messageOf("HEAD~"), messageOf("HEAD"));
    }

    void changesNothingWhenAHookFails_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("pre-commit") << QByteArray("echo no way; exit 1");
        QTest::newRow("commit-msg") << QByteArray("echo no way; kill -9 $$");
    }

    void changesNothingWhenAHookFails()
    {
        QFETCH(const QByteArray, script);
        m_repository->writeScript(std::string(".git/hooks/") + QTest::currentDataTag(), script);
        const QByteArray before = m_repository->snapshot();
        VERIFY_EXIT(m_repository->stet(fixAndCommit), 2, "no way");
        QCOMPARE(m_repository->snapshot(), before);
        VERIFY_DONE(m_repository->stet({"fix", "--commit", "--no-verify"}));
        QCOMPARE(m_repository->changedLines(lastCommit), theFix);
    }

    void offersAFormattersChanges()
    {
        m_repository->writeScript(".git/hooks/pre-commit", "grep -q Tidy a.md || { echo Tidy. >>a.md; exit 1; }");
        m_repository->write("a.md", "Mine.\n\n" + wrongText);
        const QByteArray before = m_repository->snapshot();
        VERIFY_EXIT(m_repository->stet(fixAndCommit), 2, "+Tidy.");
        QCOMPARE(m_repository->snapshot(), before);
        VERIFY_DONE(m_repository->stet({"fix", "--commit", "--include-hook-changes"}));
        QCOMPARE(m_repository->changedLines(lastCommit), theFix + "+Tidy.\n");
        QCOMPARE(m_repository->changedLines({"HEAD"}), "+Mine.\n+\n");
    }

    void refusesAHookThatChangesOtherFiles()
    {
        m_repository->writeScript(".git/hooks/pre-commit", "echo More. >>b.md");
        const QByteArray before = m_repository->snapshot();
        VERIFY_EXIT(m_repository->stet({"fix", "--commit", "--include-hook-changes"}), 2, "changed b.md");
        QCOMPARE(m_repository->snapshot(), before);
    }

    void cancelsAHook()
    {
        m_repository->writeScript(".git/hooks/pre-commit", "echo started; sleep 600");
        const QByteArray before = m_repository->snapshot();
        const std::string text = wrongText.toStdString();
        const Batch batch{.fixes = {{PlaceMaker("a.md", text).placeAt(3), "recieve", "receive"}}, .message = "Mend"};
        std::stop_source source;
        const CommitObserver observer{.onOutput = [&](const QString &) { source.request_stop(); },
                                      .stop = source.get_token()};
        QVERIFY_THROWS_EXCEPTION(Cancelled, commit(Repository(m_repository->root()), {.parts = {batch}}, observer));
        QCOMPARE(m_repository->snapshot(), before);
    }

    void noticesWhatTheUserDoesWhileAHookRuns_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("git commit -q --no-verify --allow-empty -m Mine") << 2;
        QTest::newRow("git switch -qc other") << 2;
        QTest::newRow("echo Mine. >a.md") << 2;
        QTest::newRow("echo Mine. >b.md; git add b.md") << 0;
    }

    void noticesWhatTheUserDoesWhileAHookRuns()
    {
        QFETCH(const int, status);
        const QByteArray state = "git log --format=%s | grep -v Fix; git status -sb; cat b.md";
        m_repository->writeScript(".git/hooks/pre-commit",
                                  "cd '" + m_repository->root().toUtf8() + "'; " + QTest::currentDataTag() + "; ("
                                      + state + ") >../left");
        VERIFY_EXIT(m_repository->stet(fixAndCommit), status, "");
        QCOMPARE(m_repository->run("sh", {"-c", state}).output, m_repository->read("../left"));
    }

    void runsTheCheckOnTheTreeToBeCommitted()
    {
        m_repository->write("b.md", "Mine.\n");
        const QByteArray before = m_repository->snapshot();
        VERIFY_EXIT(m_repository->stet({"fix", "--commit", "--check", "grep Mine b.md"}), 2, "check failed");
        QCOMPARE(m_repository->snapshot(), before);
        VERIFY_EXIT(m_repository->stet({"fix", "--commit", "--check", "cat a.md b.md"}), 0, rightText + "Old.");
    }

    void signsWithSsh()
    {
        const QString key = m_repository->outside("key");
        VERIFY_DONE(m_repository->run("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", key}));
        m_repository->write("../signers", "test@example.com " + m_repository->read("../key.pub"));
        m_repository->git({"config", "gpg.format", "ssh"});
        m_repository->git({"config", "gpg.ssh.allowedSignersFile", m_repository->outside("signers")});
        m_repository->git({"config", "user.signingKey", key});
        verifySigning();
    }

    void signsWithGpg()
    {
        const auto stopAgent = qScopeGuard([this] { m_repository->run("gpgconf", {"--kill", "all"}); });
        VERIFY_DONE(m_repository->run(
            "gpg", {"--batch", "--passphrase", "", "--quick-generate-key", "Test <test@example.com>", "ed25519"}));
        verifySigning();
    }

    void changesNothingWhenSigningFails()
    {
        m_repository->git({"config", "commit.gpgsign", "true"});
        m_repository->git({"config", "gpg.program", "false"});
        const QByteArray before = m_repository->snapshot();
        VERIFY_EXIT(m_repository->stet(fixAndCommit), 2, "sign");
        QCOMPARE(m_repository->snapshot(), before);
    }

    void scansWithoutRunningTheRepositorysPrograms()
    {
        m_repository->write("a.c", "int recieve_count;\n");
        m_repository->write("c.txt", wrongText);
        m_repository->write(".gitattributes", "*.txt filter=own\n* diff=own\n");
        m_repository->write(".stet.toml", "check = '.git/program'\n");
        m_repository->commitAll();
        m_repository->write("c.txt", wrongText + "More.\n");
        for (const char *path : {".git/program", ".git/hooks/post-index-change", ".git/hooks/reference-transaction"})
            m_repository->writeScript(path, "touch '" + m_repository->outside("ran").toUtf8() + '\'');
        for (const char *setting : {"core.fsmonitor", "core.pager", "filter.own.clean", "filter.own.smudge",
                                    "diff.own.textconv", "diff.own.command", "diff.external"})
            m_repository->git({"config", setting, m_repository->pathOf(".git/program")});
        for (const char *command : {"scan", "scan --staged", "scan --since HEAD~", "scan --format diff",
                                    "fix --dry-run --rename recieve_count=receive_count"}) {
            QVERIFY(m_repository->stet(QString(command).split(' ')).status < 2);
            QVERIFY2(!QFile::exists(m_repository->outside("ran")), command);
        }
    }

private:
    void verifySigning()
    {
        m_repository->git({"config", "commit.gpgsign", "yes"});
        VERIFY_DONE(m_repository->stet(fixAndCommit));
        QCOMPARE(m_repository->git({"log", "--format=%G?"}), "G\nN\n");
    }

    std::unique_ptr<TestRepository> m_repository;
};

STET_TEST(HooksTest)
#include "hookstest.moc"
