#include "support/fixtures.h"

#include <QFileInfo>

using namespace stet;

namespace {

using Files = TestRepository::Files;

const QByteArray oldLine = "# The retry is not neccessary here.\n";
const QByteArray newLine = "# The reply was recieved too late.\n";
const QByteArray filler = "def load():\n    return 1\n\n\ndef save():\n    return 2\n";

/// As "path:line:typo".
QString placesIn(const QList<QJsonObject> &findings)
{
    QStringList places;
    for (const QJsonObject &finding : findings)
        places << finding["path"].toString() + ':' + QString::number(finding["line"].toInt()) + ':'
                + finding["typo"].toString();
    return places.join(' ');
}

QString placesIn(const ProgramResult &scan) { return placesIn(objectsIn(scan.output)) + scan.errors; }

/// The branch adds a typo beside an old one, which main has corrected since.
QString cloneOfBranch(const TestRepository &origin, const QStringList &options)
{
    origin.git({"config", "uploadpack.allowFilter", "true"});
    origin.git({"switch", "-qc", "topic"});
    origin.write("a.py", oldLine + newLine);
    origin.commitAll();
    origin.git({"switch", "-q", "main"});
    origin.write("a.py", "# Retry.\n");
    origin.commitAll();
    origin.git(QStringList{"clone", "-qb", "topic", "file://" + origin.root(), origin.outside("clone")} + options);
    return origin.outside("clone");
}

} // namespace

/// Keeping new typos out of a project that still has old ones.
class AdoptionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        isolateFromUser();
        qputenv("PATH", QFileInfo(stetProgram()).path().toUtf8() + ':' + qgetenv("PATH"));
    }

    void reportsOnlyNewTypos_data()
    {
        QTest::addColumn<Files>("before");
        QTest::addColumn<Files>("after");
        QTest::addColumn<QString>("places");
        const auto row = [](const char *name, const Files &before, const Files &after, const char *places) {
            QTest::newRow(name) << before << after << places;
        };
        const Files old{{"a.py", oldLine + filler}};
        row("edited", old, {{"a.py", "# A second try is neccessary, too.\n" + filler + newLine}}, "a.py:8:recieved");
        row("moved and reindented", old, {{"a.py", filler + '\t' + oldLine}}, "");
        row("moved to another file", old, {{"a.py", filler}, {"b.py", "x = 1\n" + oldLine}}, "");
        row("file moved, with CRLF", old, {{"b.py", QByteArray(oldLine + filler).replace("\n", "\r\n")}}, "");
        row("rewrapped", old, {{"a.py", "# The retry is not\n# neccessary here.\n" + filler}}, "");
        row("a copy above", old, {{"a.py", "# A look is neccessary.\n# The retry is not neccessary now.\n" + filler}},
            "a.py:1:neccessary");
        row("a copy elsewhere", old, {old[0], {"b.py", oldLine}}, "b.py:1:neccessary");
        row("fixed, and made anew", old, {{"a.py", filler}, {"b.md", "Do all neccessary steps.\n"}},
            "b.md:1:neccessary");
        row("one of two fixed", {{"a.md", "We recieve the seperate parts.\n"}},
            {{"a.md", "We receive the seperate parts.\n"}}, "");
        const QByteArray function = "int recieve_all(void) { return 0; }\n";
        const QByteArray call = "int run(void) { return recieve_all(); }\n";
        row("call of an old name", {{"a.c", function}}, {{"a.c", function}, {"b.c", call}}, "");
        row("call of a vendored name", {{"vendor/a.c", function}}, {{"vendor/a.c", function}, {"b.c", call}}, "");
        row("new name", {{"a.c", function}}, {{"a.c", function + "int recieve_one;\n"}}, "a.c:2:recieve");
        row("misspelled file moved", {{"recieve_data.py", filler}}, {{"lib/recieve_data.py", filler}}, "");
        row("misspelled file added", old, {old[0], {"recieve_data.py", "x = 1\n"}}, "recieve_data.py:1:recieve");
    }

    void reportsOnlyNewTypos()
    {
        QFETCH(const Files, before);
        QFETCH(const Files, after);
        const TestRepository repository(before);
        repository.git({"rm", "-qr", "."});
        for (const auto &[path, bytes] : after)
            repository.write(path, bytes);
        repository.git({"add", "-AN"});
        QTEST(placesIn(repository.findings({"--since", "HEAD", "--new-only"})), "places");
        repository.git({"add", "-A"});
        QTEST(placesIn(repository.findings({"--staged", "--new-only"})), "places");
    }

    void passesOverAnOldStaleName_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const char *name : {"fileName", "FileName", "_fileName", "file_name"})
            QTest::newRow(name) << QByteArray(name);
    }

    void passesOverAnOldStaleName()
    {
        QFETCH(const QByteArray, name);
        const auto documented = [&](const QByteArray &words) {
            return "/**\n * @param {string} " + name + ' ' + words + "\n */\nfunction load(filename) {}\n";
        };
        const TestRepository repository({{"a.js", documented("where")}});
        repository.write("a.js", documented("where to look"));
        QCOMPARE(placesIn(repository.findings({"--since", "HEAD"})), "a.js:2:" + name);
        QCOMPARE(placesIn(repository.findings({"--since", "HEAD", "--new-only"})), "");
    }

    void blamesNoMergeForTheOtherBranch()
    {
        const TestRepository repository({{"a.py", filler}});
        repository.git({"switch", "-qc", "other"});
        repository.write("b.py", oldLine);
        repository.commitAll();
        repository.git({"switch", "-q", "main"});
        repository.git({"merge", "--no-ff", "--no-commit", "other"});
        repository.write("b.py", oldLine + newLine);
        repository.git({"add", "b.py"});
        QCOMPARE(placesIn(repository.findings({"--staged", "--new-only"})), "b.py:2:recieved");
    }

    void readsStandardInputAsItsPath()
    {
        const TestRepository repository({{"a.py", oldLine}, {"b.py", oldLine}});
        const auto scan = [&](const QStringList &arguments, const QByteArray &text) {
            return placesIn(repository.run(stetProgram(),
                                           QStringList{"scan", "--format", "json", "--stdin"} + arguments, {}, text));
        };
        QCOMPARE(scan({"a.py"}, "\xef\xbb\xbfx = 1\r\n" + newLine), "a.py:2:recieved");
        QCOMPARE(scan({"not/yet/saved.c"}, "int recieved_count;\n"), "not/yet/saved.c:1:recieved");
        QCOMPARE(scan({"a.py", "--since", "HEAD"}, oldLine + newLine), "a.py:2:recieved");
        QVERIFY(scan({"vendor/a.py"}, newLine).startsWith("stet: vendor/a.py skipped"));
        QVERIFY(scan({"../a.py"}, newLine).contains("outside the repository"));
    }

    void checksMessagesOwnWords_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::addColumn<QString>("places");
        const auto row = [](const char *name, const QByteArray &message, const char *places) {
            QTest::newRow(name) << message << places;
        };
        row("comments", "Log it\r\n\r\n; It is seperate.\r\n# It was recieved late.\r\n", "text:4:recieved");
        row("scissors", "Log it\n; ------------------------ >8 ------------------------\nIt occured twice.\n", "");
        row("a correction", "Fix a typo (recieved)\n\nWrite received, not recieved.\n", "");
        row("what the commit removes", "Drop the neccessary remark\n", "");
        row("an old name", "Call recieve_all once\n", "");
        row("quoted by git", "Revert \"Log what was recieved\"\n\nSigned-off-by: Jo Seperate <jo@example.com>\n", "");
    }

    void checksMessagesOwnWords()
    {
        QFETCH(const QByteArray, message);
        const TestRepository repository(
            {{"a.py", oldLine}, {"a.c", "int recieve_all;\n"}, {".stet.toml", "exclude = ['*.md']"}});
        repository.git({"config", "core.commentChar", ";"});
        repository.git({"rm", "-q", "a.py"});
        repository.write("text", message);
        QTEST(placesIn(repository.findings({"--message", "text"})), "places");
    }

    void refusesOptionsThatClash()
    {
        const TestRepository repository({{"a.py", oldLine}});
        VERIFY_EXIT(repository.stet({"scan", "--new-only"}), 2, "goes with --since or --staged");
        VERIFY_EXIT(repository.stet({"scan", "--stdin", "a.py", "--staged"}), 2, "does not go with");
        VERIFY_EXIT(repository.stet({"scan", "--message", "missing"}), 2, "Cannot read missing");
        VERIFY_EXIT(repository.stet({"scan", "--kind", "custom,other"}), 2, "“other”");
    }

    void fetchesWhatABloblessCloneLacks()
    {
        const TestRepository origin({{"a.py", oldLine}});
        const QString clone = cloneOfBranch(origin, {"--filter=blob:none"});
        const QStringList scan{"scan", "--format", "json"};
        QCOMPARE(placesIn(origin.run(stetProgram(), scan + QStringList{"--since", "origin/main", "--new-only"}, clone)),
                 "a.py:2:recieved");
    }

    void guessesNothingInAShallowClone()
    {
        const TestRepository origin({{"a.py", oldLine}});
        const QString clone = cloneOfBranch(origin, {"--depth=1", "--no-single-branch"});
        const auto since = [&](const QString &revision) {
            return origin.run(stetProgram(), {"scan", "--format", "json", "--since", revision}, clone);
        };
        VERIFY_EXIT(since("origin/main"), 2, "git fetch --unshallow");
        VERIFY_EXIT(since("HEAD~"), 2, "git fetch --unshallow");
        origin.git({"-C", clone, "fetch", "-q", "--deepen=1"});
        QCOMPARE(placesIn(since("origin/main")), "a.py:2:recieved");
    }

    void reportsAllInAnUnchangedFileThatAHookIsGiven()
    {
        const TestRepository repository({{"seperate/a.py", oldLine}, {"b.py", oldLine}});
        repository.write("b.py", oldLine + newLine);
        repository.git({"add", "b.py"});
        QCOMPARE(placesIn(repository.findings({"--pre-commit"})), "b.py:2:recieved");
        QCOMPARE(placesIn(repository.findings({"--pre-commit", "b.py", "seperate/a.py"})),
                 "b.py:2:recieved seperate:1:seperate seperate/a.py:1:neccessary");
    }

    void worksAsPreCommitHooks()
    {
        QFile manifest(QFINDTESTDATA("../../.pre-commit-hooks.yaml"));
        QVERIFY(manifest.open(QIODevice::ReadOnly));
        const TestRepository hooks({{".pre-commit-hooks.yaml", manifest.readAll()}});
        const QByteArray config = "repos:\n- repo: " + hooks.root().toUtf8() + "\n  rev: '"
            + hooks.git({"rev-parse", "HEAD"}).trimmed() + "'\n  hooks: [id: stet, id: stet-message]\n";
        const TestRepository repository(
            {{".pre-commit-config.yaml", config}, {"-a.py", oldLine}, {"vendor/a.py", newLine}});
        VERIFY_DONE(repository.run("pre-commit", {"install", "-t", "pre-commit", "-t", "commit-msg"}));
        const auto commit = [&](const QByteArray &text, const QString &message) {
            repository.write("-a.py", text);
            return repository.run("git", {"commit", "-qam", message});
        };
        VERIFY_EXIT(commit(oldLine + newLine, "Say more"), 1, "-a.py:2:17: recieved");
        const QByteArray edited = "# The retry is not neccessary in the the end.\n";
        VERIFY_EXIT(commit(edited, "Keep it seperate"), 1, "COMMIT_EDITMSG:1:9: seperate");
        VERIFY_DONE(commit(edited, "Say more"));

        const ProgramResult all = repository.run("pre-commit", {"run", "--all-files"});
        QVERIFY2(all.status == 1 && all.output.contains("neccessary") && !all.output.contains("vendor"), all.output);
        repository.write("-a.py", oldLine + newLine);
        repository.commitAll();
        const ProgramResult range = repository.run("pre-commit", {"run", "--from-ref", "HEAD~2", "--to-ref", "HEAD"});
        QVERIFY2(range.status == 1 && range.output.contains("recieved") && !range.output.contains("neccessary"),
                 range.output);
    }
};

STET_TEST(AdoptionTest)
#include "adoptiontest.moc"
