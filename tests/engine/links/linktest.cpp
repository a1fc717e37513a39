#include "engine/scan/scanner.h"
#include "support/casefile.h"
#include "support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace stet;

namespace {

QStringList itemsOf(const TestRepository &repository)
{
    const ScanResult scan = Scanner(repository.root(), {}).scan();
    const auto rowOf = [](const std::string &token, const Warning &warning) {
        return toQString(token) + ' ' + (warning.isEmpty() ? "clear" : toQString(warning.id()))
            + (warning.evidence.line ? " at " + warning.evidence.label() : "");
    };
    QStringList rows;
    for (const Link &link : scan.links) {
        rows << rowOf(link.oldName, link.block.isEmpty() ? link.warning : link.block) + ':';
        for (const Use &end : link.uses)
            rows.back() += ' ' + end.place.label();
    }
    for (const Finding &finding : scan.findings) {
        if (finding.link < 0)
            rows << rowOf(finding.token, finding.warning);
    }
    return rows;
}

const TestRepository::Files heading{{"README.md", "See [the list](docs/a.md#system-requirments).\n"},
                                    {"docs/a.md", "## System requirments\n"}};
const TestRepository::Files message{{"a.py", "raise Error('the parcel was recieved late')\n"},
                                    {"tests/test_a.py", "assert 'was Recieved late' in text.title()\n"}};

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linksAndWarns_data()
    {
        QTest::addColumn<QString>("text");
        addCases(QFINDTESTDATA("texts.txt"));
        addCases(QFINDTESTDATA("names.txt"));
        addCases(QFINDTESTDATA("places.txt"));
        addCases(QFINDTESTDATA("occurrences.txt"));
    }

    void linksAndWarns()
    {
        QFETCH(const QString, text);
        verifyCase(text, "", itemsOf);
    }

    void listsTheEndsBeyondThePaths()
    {
        const QList<QJsonObject> findings = TestRepository(message).findings({"a.py"});
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0]["linked"].toArray(), (QJsonArray{QJsonObject{{"path", "tests/test_a.py"}, {"line", 1}}}));
    }

    void offersNoHalfOfALink()
    {
        const TestRepository repository(heading);
        const QByteArray sarif = repository.stet({"scan", "--format", "sarif", "docs"}).output;
        const QJsonValue result = QJsonDocument::fromJson(sarif)["runs"][0]["results"][0];
        QCOMPARE(result["fixes"][0]["artifactChanges"].toArray().size(), 2);
        QCOMPARE(repository.stet({"scan", "--format", "diff", "docs"}).output, "");
        QCOMPARE(repository.stet({"scan", "--format", "diff"}).output.count("requirements"), 2);
    }

    void plainFixTakesALinkOfDocumentsWithinItsPaths()
    {
        const TestRepository repository(heading);
        VERIFY_EXIT(repository.stet({"fix", "docs"}), 0, "README.md");
        QCOMPARE(repository.git({"status", "-s"}), "");
        VERIFY_DONE(repository.stet({"fix"}));
        for (const auto &[path, bytes] : heading)
            QCOMPARE(repository.read(path), QByteArray(bytes).replace("requirments", "requirements"));
    }

    void aMessageChangesWithItsTestInOneCommit()
    {
        const TestRepository repository(message);
        VERIFY_DONE(repository.stet({"fix"}));
        QCOMPARE(repository.git({"status", "-s"}), "");
        VERIFY_DONE(repository.stet({"fix", "--word", "recieved", "--commit", "--split", "folder"}));
        QCOMPARE(repository.git({"show", "--format=", "--name-only"}), "a.py\ntests/test_a.py\n");
        QCOMPARE(repository.read("tests/test_a.py"), "assert 'was Received late' in text.title()\n");
    }

    void forceOverrulesOnlyAProbableBug()
    {
        const TestRepository repository(
            {{"a.c", "#define MAX_LENGTH 4\n#if MAX_LENGHT\n#endif\nstatic int length, lenght;\n"}});
        VERIFY_EXIT(repository.stet({"fix", "--rename", "MAX_LENGHT=MAX_LENGTH"}), 2, "Probably a bug");
        VERIFY_EXIT(repository.stet({"fix", "--rename", "lenght=length", "--force"}), 2, "already in use");
        QCOMPARE(repository.git({"status", "-s"}), "");
        VERIFY_DONE(repository.stet({"fix", "--rename", "MAX_LENGHT=MAX_LENGTH", "--force"}));
        QCOMPARE(repository.changedLines({}), "-#if MAX_LENGHT\n+#if MAX_LENGTH\n");
    }

    void aRescanFindsANewEnd()
    {
        const TestRepository repository({message[0], {message[1].first, "pass\n"}});
        Scanner scanner(repository.root(), {});
        QVERIFY(scanner.scan().links.empty());
        repository.write(message[1].first, message[1].second);
        QCOMPARE(scanner.scan().links.at(0).uses.size(), 2);
    }
};

STET_TEST(LinkTest)
#include "linktest.moc"
