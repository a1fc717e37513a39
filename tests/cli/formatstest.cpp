#include "engine/error.h"
#include "engine/scan/scanner.h"
#include "support/testrepository.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace stet;

namespace {

const QByteArray first = "At the café we recieve the parcel.\n";
const QByteArray second = "They are seperate things now.\n";

QByteArray placesIn(const ProgramResult &result)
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
                              {"warning", QJsonValue()}}));
    }

    void printsSarifWithFixes()
    {
        const TestRepository repository({{"a b.md", first}});
        const QJsonDocument log = QJsonDocument::fromJson(repository.stet({"scan", "--format", "sarif"}).output);
        QCOMPARE(log["version"], "2.1.0");
        const QJsonValue change = log["runs"][0]["results"][0]["fixes"][0]["artifactChanges"][0];
        QCOMPARE(change["artifactLocation"]["uri"], "a%20b.md");
        QCOMPARE(change["replacements"][0]["deletedRegion"].toObject(),
                 (QJsonObject{{"startLine", 1}, {"startColumn", 16}, {"endColumn", 23}}));
        QCOMPARE(change["replacements"][0]["insertedContent"]["text"], "receive");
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
        QCOMPARE(placesIn(repository.stet({"scan", "--staged"})), "a.md:2:10");
        QCOMPARE(placesIn(repository.stet({"scan", "--since", "HEAD"})), "a.md:1:7 a.md:3:10");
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
        QCOMPARE(placesIn(repository.stet({"scan", "--include", "vendor/**"})), "vendor/a.md:1:16");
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

QTEST_GUILESS_MAIN(FormatsTest)
#include "formatstest.moc"
