#include "engine/commit/layoutchanges.h"
#include "support/fixtures.h"

#include <QDir>

using namespace stet;

namespace {

QStringList scratchTrees()
{
    return QDir(QDir::homePath() + "/.cache/stet/scratch")
        .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

/// What checks and formatters can and cannot do from the scratch tree.
class ScratchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isPrivateAndGoes_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("mkdir -p cache/module; chmod a-w cache/module cache") << 0;
        QTest::newRow("exit 1") << 2;
        QTest::newRow("kill -TERM $PPID; sleep 600") << -1;
    }

    void isPrivateAndGoes()
    {
        QFETCH(const int, status);
        const TestRepository repository({{"a.md", wrongText}});
        repository.writeScript("../check", QByteArray("echo mode $(stat -c %a ../..); ") + QTest::currentDataTag());
        const ProgramResult result = repository.stet({"fix", "--commit", "--check", repository.outside("check")});
        QCOMPARE(result.status, status);
        QVERIFY2(status < 0 || result.errors.contains("mode 700"), result.errors);
        QCOMPARE(scratchTrees(), QStringList());
    }

    void goesAtTheNextStartAfterAKill()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.writeScript("../check", "kill -KILL $PPID");
        repository.stet({"fix", "--commit", "--check", repository.outside("check")});
        QCOMPARE(scratchTrees().size(), 1);
        repository.stet({"scan"});
        QCOMPARE(scratchTrees(), QStringList());
    }

    void aCheckCannotWriteThrough_data()
    {
        QTest::addColumn<QByteArray>("check");
        const auto row = [](const char *setUp, const QByteArray &file) {
            QTest::newRow(setUp) << "grep -q mine " + file + " && echo theirs >" + file;
        };
        row("echo mine >.env", ".env");
        row("echo mine >../kept/env; ln -s ../kept/env .env", ".env");
        row("mkdir -p node_modules/p; echo mine >node_modules/p/a.js", "node_modules/p/a.js");
        row("mkdir node_modules; echo mine >../kept/a.js; ln -s $PWD/../kept node_modules/p", "node_modules/p/a.js");
        row("echo mine >../kept/a.js; ln -s ../kept node_modules", "node_modules/a.js");
        row("mkdir node_modules; ln -s $PWD/b.md node_modules/b.md", "node_modules/b.md");
        row("echo mine >.env; ln -s $PWD/.env link; git add link; git commit -qm Link", "link");
        row("echo mine >.git/hooks/helper", "$(git rev-parse --git-path hooks)/helper");
        row("mkdir .git/stet; echo mine >.git/stet/words.txt", ".git/stet/words.txt");
        QTest::newRow(
            "mkdir -p .venv/bin; touch .venv/pyvenv.cfg; echo \"echo theirs >$PWD/.venv/package\" >.venv/bin/pip")
            << QByteArray("sh .venv/bin/pip && test -e .venv/package");
    }

    void aCheckCannotWriteThrough()
    {
        QFETCH(const QByteArray, check);
        const TestRepository repository(
            {{"a.md", wrongText}, {"b.md", "mine\n"}, {".gitignore", ".env\nnode_modules\n.venv\n"}});
        repository.sh(QString("mkdir ../kept; ") + QTest::currentDataTag());
        repository.writeScript("../check", check);
        VERIFY_DONE(repository.stet({"fix", "--commit", "--check", repository.outside("check")}));
        QCOMPARE(repository.sh("grep -rlx theirs .. || true"), "");
    }

    void aHookThatGoesByItsOwnPathStaysInside_data()
    {
        QTest::addColumn<int>("unused");
        const QString commits = "git add .; git commit -qnm Hook; ";
        for (const QString &setUp :
             QStringList{"cp tools/hooks/pre-commit .git/hooks", "git config core.hooksPath tools/hooks",
                         commits + "git config core.hooksPath $PWD/tools/hooks",
                         commits + "ln -s ../../tools/hooks/pre-commit .git/hooks",
                         "ln -s ../../tools/hooks/pre-commit .git/hooks",
                         "echo tools >>.git/info/exclude; git config core.hooksPath tools/hooks"})
            QTest::newRow(qPrintable(setUp)) << 0;
    }

    void aHookThatGoesByItsOwnPathStaysInside()
    {
        const TestRepository repository({{"a.md", wrongText}, {".gitignore", ".env\n"}});
        repository.writeScript("tools/hooks/pre-commit",
                               "cd $(dirname $(readlink -f $0))/../..; echo theirs >.env; cat a.md");
        repository.sh(QString("echo mine >.env; ") + QTest::currentDataTag());
        VERIFY_EXIT(repository.stet(fixAndCommit), 0, rightLine);
        QCOMPARE(repository.read(".env"), "mine\n");
    }

    void saysWhichProgramsOfTheSettingsDoNotRun()
    {
        const TestRepository repository(
            {{"a.md", wrongText},
             {".stet.toml", "check = [\"sh\", \"-c\", \"echo 'it ran'; false\"]\nformatter = [\"true\"]\n"}});
        const ProgramResult result = repository.stet({"fix", "--commit", "--dry-run"});
        VERIFY_EXIT(result, 0, "add --formatter 'true'");
        const QString advice = QString(result.errors).section('\n', 0, 0).section("add ", 1);
        const ProgramResult followed
            = repository.run("sh", {"-c", "$0 fix --commit --formatter true " + advice, stetProgram()});
        VERIFY_EXIT(followed, 2, "it ran\n");
        QVERIFY(!followed.errors.contains("not run"));
    }

    void takesBothEndsOfAPairAndOnlyItsOwnImports_data()
    {
        QTest::addColumn<QStringList>("versions");
        QTest::newRow("brackets") << QStringList{"f(ab, c);\nv!(\n1,\n);\n", "f(ab, c);\nv![\n1,\n];\n",
                                                 "f(abc, c);\nv!(\n1,\n);\n", "f(\nabc, c,\n);\nv![\n1,\n];\n",
                                                 "f(\nabc, c,\n);\nv![\n1,\n];\n"};
        QTest::newRow("imports") << QStringList{"b\nc\nd\n\n\n\nz\nx\ny\n", "b\nc\nd\n\n\n\nx\ny\nz\n",
                                                "b\nc\na\n\n\n\nz\nx\ny\n", "a\nb\nc\n\n\n\nx\ny\nz\n",
                                                "a\nb\nc\n\n\n\nz\nx\ny\n"};
    }

    void takesBothEndsOfAPairAndOnlyItsOwnImports()
    {
        QFETCH(const QStringList, versions);
        const auto version = [&](int i) { return versions[i].toStdString(); };
        QCOMPARE(QString::fromStdString(withCausedLayout({version(0), version(1)}, {version(2), version(3)})),
                 versions[4]);
    }

    void takesNoPartThatTheFormatterWouldRefuse()
    {
        // It changes the quotes at both ends of a text, and refuses a file in which they differ.
        const TestRepository repository({{"a.md", "We recieve it.\n'\none\ntwo\n'\n"}});
        repository.writeScript("../format",
                               R"sh(test $(grep -c '"' $1) != 1 && sed -i "s/'/\"/; s/receive it/receive\nit,/" $1)sh");
        VERIFY_EXIT(repository.stet({"fix", "--commit", "--formatter", repository.outside("format")}), 0,
                    "a.md is left unformatted");
        QCOMPARE(repository.read("a.md"), "We receive it.\n'\none\ntwo\n'\n");
    }

    void namesAFileThatTheFormatterRefusedBefore()
    {
        const TestRepository repository(
            {{"a.md", wrongText}, {"b.md", wrongText + "Broken.\n"}, {"c.md", "It occured.\n"}});
        repository.writeScript("../format",
                               R"(! grep -q -e Broken -e occurred "$@" && sed -i 's/receive the/receive\nthe/' "$@")");
        const auto fix = [&](const QStringList &paths) {
            return repository.stet(fixAndCommit + QStringList{"--formatter", repository.outside("format")} + paths);
        };
        VERIFY_EXIT(fix({"b.md"}), 0, "b.md is left unformatted");
        repository.sh("stet undo");
        VERIFY_EXIT(fix({"a.md", "b.md"}), 0, "b.md is left unformatted");
        QCOMPARE(repository.sh("cat a.md b.md"), "We receive\nthe parcel.\n" + rightText + "Broken.\n");
        VERIFY_EXIT(fix({"c.md"}), 2, "failed on c.md");
        VERIFY_EXIT(repository.stet({"fix", "--commit", "--formatter", "false"}), 2, "The formatter failed");
    }

    void aRebaseAndADropKeepTheFormatting()
    {
        const TestRepository repository({{"a.md", wrongText + "\nIt occured.\n"}});
        repository.writeScript("../format", R"(sed -i 's/receive the/receive\nthe/' "$@")");
        repository.sh(
            "stet fix --branch typos --formatter $PWD/../format; git switch -q main; sed -i s/parcel/packet/ a.md; "
            "git commit -qam Later; git switch -q typos; stet rebase main; stet drop occured");
        QCOMPARE(repository.read("a.md"), "We receive\nthe packet.\n\nIt occured.\n");
    }

    void rustfmtIsToldEachCratesEdition()
    {
        const QByteArray source = "// " + wrongText;
        const TestRepository repository({{"Cargo.toml", "[workspace]\npackage.edition = '2024'\n"},
                                         {"a/Cargo.toml", "[package]\nedition.workspace = true\n"},
                                         {"b/Cargo.toml", "[package]\nedition = '2018'\n"},
                                         {"c/Cargo.toml", "[package]\nname = 'c'\n"},
                                         {"a/src/lib.rs", source},
                                         {"b/src/lib.rs", source},
                                         {"c/src/lib.rs", source}});
        repository.writeScript("../rustfmt", R"(echo "$@")");
        VERIFY_EXIT(repository.stet({"fix", "--commit", "--formatter", repository.outside("rustfmt")}), 0,
                    "--edition=2015 c/src/lib.rs\n--edition=2018 b/src/lib.rs\n--edition=2024 a/src/lib.rs\n");
    }
};

STET_TEST(ScratchTest)
#include "scratchtest.moc"
