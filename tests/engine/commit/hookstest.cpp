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

    void keepsTheScratchTree()
    {
        m_repository->writeScript(".git/hooks/pre-commit", "stat -c '%i %y' b.md");
        const QByteArray first = m_repository->stet(fixAndCommit).errors;
        m_repository->write("c.md", "It is a seperate part.\n");
        m_repository->commitAll();
        QVERIFY(!first.isEmpty());
        QCOMPARE(m_repository->stet(fixAndCommit).errors, first);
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
                                  "unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE; cd '" + m_repository->root().toUtf8()
                                      + "'; " + QTest::currentDataTag() + "; (" + state + ") >../left");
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

QTEST_GUILESS_MAIN(HooksTest)
#include "hookstest.moc"
