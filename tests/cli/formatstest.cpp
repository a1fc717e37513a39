#include "engine/base/error.h"
#include "engine/scan/scanner.h"
#include "support/testrepository.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace stet;

namespace {

const QByteArray first = "At the café we recieve the parcel.\n";
const QByteArray second = "They are seperate things now.\n";

QByteArray placesPrintedBy(const ProgramResult &result)
{
    QByteArrayList places;
    for (const QByteArray &line : result.output.split('\n'))
        places << line.left(line.indexOf(": "));
    return places.join(' ').trimmed();
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolateFromUser(); }

    void printsTextAndJson()
    {
        const TestRepository repository({{"a.md", first}});
        const ProgramResult text = repository.stet({"scan"});
        QCOMPARE(text.status, 1);
        QCOMPARE(text.output, "a.md:1:16: recieve -> receive [sure, prose]\n");
        QCOMPARE(text.errors.count('\x1b'), 0);
        QJsonObject object = QJsonDocument::fromJson(repository.stet({"scan", "--format", "json"}).output).object();
        QVERIFY(!object.take("reason").toString().isEmpty());
        QCOMPARE(object,
                 (QJsonObject{{"path", "a.md"},
                              {"line", 1},
                              {"column", 16},
                              {"typo", "recieve"},
                              {"token", "recieve"},
                              {"suggestions", QJsonArray{"receive"}},
                              {"context", "prose"},
                              {"confidence", "sure"},
                              {"kind", "misspelling"},
                              {"linked", QJsonArray()},
                              {"linked_count", 0},
                              {"warning", QJsonValue()},
                              {"warning_place", QJsonValue()},
                              {"warning_kind", QJsonValue()}}));
    }

    void printsSarifWithFixes()
    {
        const TestRepository repository({{"a b.md", first}});
        const QJsonDocument log = QJsonDocument::fromJson(repository.stet({"scan", "--format", "sarif"}).output);
        QCOMPARE(log["version"], "2.1.0");
        const QJsonValue change = log["runs"][0]["results"][0]["fixes"][0]["artifactChanges"][0];
        QCOMPARE(change["artifactLocation"]["uri"], "a%20b.md");
        QCOMPARE(change["replacements"][0]["deletedRegion"].toObject(),
                 (QJsonObject{{"startLine", 1}, {"startColumn", 16}, {"endLine", 1}, {"endColumn", 23}}));
        QCOMPARE(change["replacements"][0]["insertedContent"]["text"], "receive");
    }

    void printsSarifThatGitHubTakes()
    {
        const TestRepository repository({{"a.md", first + first}, {"recieve_data.md", "Text.\n"}});
        const auto run
            = [&] { return QJsonDocument::fromJson(repository.stet({"scan", "--format", "sarif"}).output)["runs"][0]; };
        const auto fingerprints = [&] {
            QStringList all;
            for (const QJsonArray results = run()["results"].toArray(); const QJsonValue result : results)
                all << result["partialFingerprints"]["primaryLocationLineHash"].toString();
            return all;
        };
        const QJsonValue whole = run();
        for (const char *text : {"shortDescription", "fullDescription", "help"})
            QVERIFY(!whole["tool"]["driver"]["rules"][0][text]["text"].toString().isEmpty());
        QCOMPARE(whole["results"][2]["locations"][0]["physicalLocation"]["region"].toObject().size(), 4);
        QStringList before = fingerprints();
        QCOMPARE(before.removeDuplicates(), 0);
        repository.write("a.md", "A new line.\n" + first + ' ' + first);
        QCOMPARE(fingerprints(), before);
    }

    void printsGitHubAnnotations()
    {
        const TestRepository repository({{"::a,b 5%\n.md", first}});
        const QByteArray output = repository.stet({"scan", "--format", "github"}).output;
        QVERIFY2(
            output.startsWith("::warning file=%3A%3Aa%2Cb 5%25%0A.md,line=1,col=16,endColumn=22,title=Stet::“recieve”"),
            output);
        QCOMPARE(output.count('\n'), 1);
    }

    void namesEachPlaceInGitHubsLog()
    {
        const TestRepository repository({{"a.md", first.repeated(10)}, {"b.md", first}});
        const ProgramResult all = repository.stet({"scan", "--format", "github"});
        QVERIFY2(all.output.endsWith(" (b.md:1:16)\n") && all.errors.contains("names all 11"), all.output + all.errors);
        QCOMPARE(repository.stet({"scan", "--format", "github", "a.md"}).errors, "");
    }

    void keepsTheSurestResultsThatGitHubTakes()
    {
        const TestRepository repository({{"a.md", "It is in the the box.\n"}, {"b.md", first.repeated(25'000)}});
        const ProgramResult scan = repository.stet({"scan", "--format", "sarif", "--confidence", "possible"});
        const QJsonValue run = QJsonDocument::fromJson(scan.output)["runs"][0];
        QCOMPARE(run["results"].toArray().size(), 25'000);
        QCOMPARE(run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "b.md");
        QVERIFY2(scan.errors.contains("25000 of 25001"), scan.errors);
        QVERIFY(run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"].toString().contains("25001"));
    }

    void countsLinesAsGitDoesForCi_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        QTest::newRow("return in the first line") << "Loading\rDone.\n\n" + first << 3 << 16;
        QTest::newRow("return in a later line") << "Start.\nLoading\rDone.\n" + first << 3 << 16;
        QTest::newRow("old Mac") << "Café.\r\r" + first << 1 << 23;
        QTest::newRow("mixed, with a mark") << "\xef\xbb\xbfOne.\rTwo.\r\nThree.\r" + first << 2 << 23;
        QTest::newRow("CRLF") << "One.\r\n" + first << 2 << 16;
    }

    void countsLinesAsGitDoesForCi()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const int, line);
        QFETCH(const int, column);
        const TestRepository repository({{"a.md", text}});
        const auto print = [&](const char *format) { return repository.stet({"scan", "--format", format}).output; };
        const QJsonValue result = QJsonDocument::fromJson(print("sarif"))["runs"][0]["results"][0];
        const QJsonObject region{
            {"startLine", line}, {"startColumn", column}, {"endLine", line}, {"endColumn", column + 7}};
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"].toObject(), region);
        QCOMPARE(result["fixes"][0]["artifactChanges"][0]["replacements"][0]["deletedRegion"].toObject(), region);
        QVERIFY(print("github").contains(QString("line=%1,col=%2,").arg(line).arg(column).toUtf8()));
        QCOMPARE(QJsonDocument::fromJson(print("gitlab"))[0]["location"]["lines"]["begin"].toInt(), line);
    }

    void printsGitLabReport()
    {
        const TestRepository repository({{"a.md", first + first}, {"b.md", "Text.\n"}});
        const QJsonDocument report = QJsonDocument::fromJson(repository.stet({"scan", "--format", "gitlab"}).output);
        QCOMPARE(report[1]["location"].toObject(),
                 (QJsonObject{{"path", "a.md"}, {"lines", QJsonObject{{"begin", 2}}}}));
        QCOMPARE(report[1]["check_name"], "stet/misspelling");
        QCOMPARE(report[1]["severity"], "minor");
        QCOMPARE_NE(report[0]["fingerprint"], report[1]["fingerprint"]);
        QCOMPARE(repository.stet({"scan", "--format", "gitlab", "b.md"}).output.simplified(), "[ ]");
    }

    void escapesControlAndDirectionCharacters()
    {
        const QString special
            = QString::fromUcs4(std::array<char32_t, 7>{0x1b, 0x7f, 0x9b, 0x61c, 0x200f, 0x202e, 0x2066}.data(), 7);
        const QString path = 'a' + special + ".md";
        const TestRepository repository(
            {{path.toStdString(), first}, {".stet.toml", "corrections.parcel = \"a\\u202Eb\""}});
        for (const char *format : {"text", "json", "sarif", "github", "gitlab"}) {
            const QString output = QString::fromUtf8(repository.stet({"scan", "--format", format}).output);
            QVERIFY2(output.contains("parcel") && std::ranges::find_first_of(output, special) == output.end(), format);
        }
        QCOMPARE(repository.findings().value(0)["path"], path);
    }

    void keepsToKinds()
    {
        const TestRepository repository({{"a.md", first}, {".stet.toml", "corrections.parcel = 'packet'"}});
        QCOMPARE(placesPrintedBy(repository.stet({"scan", "--kind", "custom"})), "a.md:1:28");
        QCOMPARE(placesPrintedBy(repository.stet({"scan", "--kind", "Sentence, misspelling"})), "a.md:1:16");
    }

    void namesFilesWithSkippedLinesOnce()
    {
        const QByteArray text = (QByteArray("one two ").repeated(2600) + '\n').repeated(2);
        const TestRepository repository({{"a.txt", text}, {"b.txt", text}, {"c.txt", text}, {"d.txt", text}});
        const QByteArray errors = repository.stet({"scan"}).errors;
        QVERIFY2(errors.endsWith(" in a.txt, b.txt, c.txt and 1 more. “stet scan --left-out” lists all.\n"), errors);
        QCOMPARE(errors.count('\n'), 1);
        QCOMPARE(repository.stet({"scan", "--left-out"}).output.count('\n'), 8);
    }

    void followsLinguistAttributes()
    {
        const QByteArray generated = "<!-- Generated by a tool. Do not edit. -->\n" + first;
        const TestRepository repository(
            {{".gitattributes",
              "deps/ours/** -linguist-vendored\nb.md linguist-generated=false\nc.md linguist-vendored\n"},
             {"a.md", generated},
             {"b.md", generated},
             {"c.md", first},
             {"deps/ours/a.md", first},
             {"deps/ours/CHANGELOG.md", first},
             {"deps/theirs/a.md", first}});
        QCOMPARE(placesPrintedBy(repository.stet({"scan"})), "b.md:2:16 deps/ours/a.md:1:16");
    }

    void followsTheUsersAttributes_data()
    {
        QTest::addColumn<QString>("script");
        // The file ../made holds the attribute.
        QTest::newRow("usual place") << "mkdir -p ~/.config/git; cp ../made ~/.config/git/attributes";
        QTest::newRow("link") << "export XDG_CONFIG_HOME=~/x; mkdir -p ~/x/git; ln -s ../../../made ~/x/git/attributes";
        QTest::newRow("named") << "cp ../made ~/mine; git config --global core.attributesFile '~/mine'";
        QTest::newRow("named from the root") << "git config core.attributesFile ../made";
    }

    void followsTheUsersAttributes()
    {
        QFETCH(const QString, script);
        const TestRepository repository({{"a.md", first}, {"b.md", first}});
        repository.write("../made", "b.md linguist-generated\n");
        const QString withOwnHome = "export HOME=\"$1\"; mkdir ~; " + script + "; exec \"$0\" scan";
        QCOMPARE(placesPrintedBy(repository.run("sh", {"-ec", withOwnHome, stetProgram(), repository.outside("home")})),
                 "a.md:1:16");
    }

    void printsPatchThatGitApplies()
    {
        const TestRepository repository({{"a é.md", first.trimmed()}, {"b.md", second.trimmed() + "\r\n"}});
        const QByteArray patch = repository.stet({"scan", "--format", "diff"}).output;
        QCOMPARE(repository.run("git", {"apply"}, {}, patch).status, 0);
        QCOMPARE(repository.read("a é.md"), "At the café we receive the parcel.");
        QCOMPARE(repository.read("b.md"), "They are separate things now.\r\n");
    }

    void keepsToChangedLines()
    {
        const TestRepository repository({{"a.md", first}});
        QCOMPARE(repository.stet({"scan", "--staged"}).status, 0);
        repository.write("a.md", first + second);
        repository.git({"add", "a.md"});
        repository.write("a.md", "It is definately not staged.\n" + first + second);
        QCOMPARE(placesPrintedBy(repository.stet({"scan", "--staged"})), "a.md:2:10");
        QCOMPARE(placesPrintedBy(repository.stet({"scan", "--since", "HEAD"})), "a.md:1:7 a.md:3:10");
        QCOMPARE(repository.stet({"scan", "--since", "nowhere"}).status, 2);
    }

    void passesOverMovedFiles()
    {
        const TestRepository repository({{"a.md", first}});
        repository.git({"mv", "a.md", "b.md"});
        QCOMPARE(repository.stet({"scan", "--staged"}).status, 0);
        QCOMPARE(repository.stet({"scan", "--since", "HEAD"}).status, 0);
    }

    void includesOnRequest()
    {
        const TestRepository repository({{"vendor/a.md", first}});
        QCOMPARE(repository.stet({"scan"}).status, 0);
        QCOMPARE(placesPrintedBy(repository.stet({"scan", "--include", "vendor/**"})), "vendor/a.md:1:16");
    }

    void imports_data()
    {
        QTest::addColumn<QByteArray>("report");
        QTest::newRow("typos") << QByteArray(
                                      "{'type':'binary_file','path':'x'}\n{'type':'typo','path':'a.md','line_num':1,"
                                      "'byte_offset':16,'typo':'recieve','corrections':['receive','relieve']}\n")
                                      .replace('\'', '"');
        QTest::newRow("codespell") << QByteArray("a.md:1: recieve ==> receive, relieve  | a reason\r\n");
    }

    void imports()
    {
        QFETCH(QByteArray, report);
        const TestRepository repository({{"a.md", first + second}});
        const ScanResult result = Scanner(repository.root(), {.imported = parseImport(report.toStdString())}).scan();
        QCOMPARE(result.findings.size(), 1U);
        QCOMPARE(result.findings[0].place.column, 16);
        QCOMPARE(result.findings[0].context, Context::Prose);
        QCOMPARE(result.findings[0].suggestions, (std::vector<std::string>{"receive", "relieve"}));
    }

    void refusesOtherImports() { QVERIFY_THROWS_EXCEPTION(Error, parseImport("error: something else\n")); }
};

STET_TEST(FormatsTest)
#include "formatstest.moc"
