#include "support/fixtures.h"

#include <QFileInfo>

using namespace stet;

namespace {

/// A project with an old typo and with Stet's hooks, whose branch main is on the remote origin.
class HookedProject : public TestRepository {
public:
    /// `settings` are the project's own for the hook `stet`.
    explicit HookedProject(const QByteArray &settings = {})
        : TestRepository({{"a.md", wrongText + "\nIt has two parts.\n\nOne.\n"}})
    {
        QFile manifest(QFINDTESTDATA("../../.pre-commit-hooks.yaml"));
        m_hooks.write(".pre-commit-hooks.yaml", manifest.open(QIODevice::ReadOnly) ? manifest.readAll() : QByteArray());
        m_hooks.commitAll();
        write(".pre-commit-config.yaml",
              "repos:\n- repo: " + m_hooks.root().toUtf8() + "\n  rev: '" + m_hooks.git({"rev-parse", "HEAD"}).trimmed()
                  + "'\n  hooks: [{id: stet, " + settings + "}, id: stet-message]\n");
        commitAll();
        git({"init", "-q", "--bare", outside("remote")});
        git({"remote", "add", "origin", outside("remote")});
        git({"push", "-q", "origin", "main"});
    }

    /// The script has `typo FILE`, which adds a new one, and `save`, which commits past the hooks.
    ProgramResult sh(const QString &script) const
    {
        const QString functions = "typo() { mkdir -p \"$(dirname $1)\"; echo 'It is a seperate part.' >> $1; }\n"
                                  "save() { git add -A; git commit -qnm Save; }\n";
        return run("sh", {"-ec", "exec >&2\n" + functions + script});
    }

private:
    TestRepository m_hooks;
};

} // namespace

/// Stet as the pre-commit framework runs it.
class PreCommitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        isolateFromUser();
        qputenv("PATH", QFileInfo(stetProgram()).path().toUtf8() + ':' + qgetenv("PATH"));
    }

    void checksWhatIsPushed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QByteArray>("place");
        // Each script begins on the new branch topic, which is pushed at its end.
        const auto row = [](const char *name, const QString &script, const QByteArray &place) {
            QTest::newRow(name) << script << place;
        };
        row("not checked out", "typo a.md; save; git switch -q main", "a.md:6:9");
        row("a file that only the branch has", "typo b.md; save; git switch -q main", "b.md:1:9");
        row("an excluded file that only the branch has", "typo samples/b.md; save; git switch -q main", "");
        row("allowed on the branch", "typo a.md; echo seperate > .stet-words.txt; save; git switch -q main", "");
        row("an old name that the checked-out branch has mended",
            "git switch -q main; echo 'int recieve_all();' > a.h; save; git push -q origin main; git switch -qC topic;"
            "echo 'int one = recieve_all();' > b.cc; save; git switch -q main; sed -i s/recieve/receive/ a.h; save",
            "");
        row("a typo on the checked-out branch", "echo Two. >> a.md; save; git switch -q main; typo a.md; save", "");
        row("a typo that is only staged", "echo Two. >> a.md; save; typo a.md; git add a.md", "");
        row("a fix that is only staged", "typo a.md; save; git checkout main a.md", "a.md:6:9");
        row("a history of its own",
            "git checkout -q --orphan new; git rm -qf a.md; typo b.md; save; git branch -M topic; git switch -q main",
            "b.md:1:9");
        const QString upstreamMoves = "echo Two. >> a.md; save; git push -q origin topic; git switch -q main;"
                                      "typo b.md; save; git push -q origin main; git switch -q topic;";
        row("merged upstream", upstreamMoves + "git merge -q --no-edit origin/main", "");
        row("rebased on upstream", upstreamMoves + "git rebase -q origin/main", "");
        row("a typo after a merge", upstreamMoves + "git merge -q --no-edit origin/main; typo b.md; save", "b.md:2:9");
    }

    void checksWhatIsPushed()
    {
        QFETCH(const QString, script);
        QFETCH(const QByteArray, place);
        const HookedProject project("exclude: ^samples/");
        VERIFY_DONE(project.sh("git switch -qc topic; " + script + "; pre-commit install -t pre-push"));
        const ProgramResult push = project.sh("git push -qf origin topic");
        VERIFY_EXIT(push, place.isEmpty() ? 0 : 1, place);
        QCOMPARE(push.errors.count(" -> "), place.isEmpty() ? 0 : 1);
    }

    void checksARangeThatIsOnTheRemote()
    {
        const HookedProject project;
        VERIFY_DONE(project.sh("git switch -qc topic; typo a.md; save; git push -q origin topic; git switch -q main"));
        VERIFY_EXIT(project.sh("pre-commit run --from-ref origin/main --to-ref origin/topic"), 1, "a.md:6:9");
    }

    void blamesNoMergeForEitherSide_data()
    {
        QTest::addColumn<QString>("merge");
        QTest::newRow("ours") << "git merge rival || git checkout --ours a.md; git add a.md; git commit --no-edit";
        QTest::newRow("theirs") << "git merge rival || git checkout --theirs a.md; git add a.md; git commit --no-edit";
        QTest::newRow("without a stop") << "git merge --no-edit one";
        QTest::newRow("octopus") << "git merge --no-commit one two; git commit --no-edit";
    }

    void blamesNoMergeForEitherSide()
    {
        QFETCH(const QString, merge);
        const HookedProject project;
        VERIFY_DONE(project.sh("for name in one two; do git switch -qc $name main; typo $name.md; save; done\n"
                               "git switch -qc rival main; sed -i s/One/Two/ a.md; typo a.md; save\n"
                               "git switch -q main; sed -i s/One/Three/ a.md; save\n"
                               "pre-commit install -t pre-commit -t pre-merge-commit"));
        VERIFY_EXIT(project.sh(merge + "; git rev-parse HEAD^2"), 0, "Passed");
    }

    void keepsToTheProjectsExclude_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("main work tree") << "";
        QTest::newRow("linked work tree") << "cd ../other;";
    }

    void keepsToTheProjectsExclude()
    {
        QFETCH(const QString, start);
        const HookedProject project("exclude: ^samples/");
        VERIFY_DONE(project.sh("git worktree add -q ../other; pre-commit install -t pre-commit -t commit-msg"));
        VERIFY_DONE(project.sh(start + "typo samples/a.md; git add .; git commit -m 'Add a sample'"));
        VERIFY_EXIT(project.sh(start + "typo a.md; git commit -am 'Add a line'"), 1, "a.md:6:9");
    }

    void checksAllThatIsStagedIfItGetsNoNames()
    {
        const HookedProject project("pass_filenames: false");
        VERIFY_EXIT(project.sh("typo a.md; git add a.md; pre-commit run"), 1, "a.md:6:9");
    }

    void letsACheckoutPass()
    {
        const HookedProject project;
        VERIFY_DONE(project.sh("git switch -qc topic; typo b.md; save; git switch -q main\n"
                               "pre-commit install -t post-checkout; git switch -q topic"));
    }
};

STET_TEST(PreCommitTest)
#include "precommittest.moc"
