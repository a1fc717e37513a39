#include "support/casefile.h"

#include <QJsonArray>

using namespace stet;

namespace {

/// Each distinct finding as `typo>correction`, and whether plain `stet fix` changes that place.
QStringList outcomesIn(const TestRepository &repository)
{
    const QList<QJsonObject> findings = repository.findings();
    repository.stet({"fix"});
    QStringList rows;
    for (const QJsonObject &finding : findings) {
        const QByteArrayList lines = repository.read(finding["path"].toString().toStdString()).split('\n');
        const QRegularExpression token("\\b" + QRegularExpression::escape(finding["token"].toString()) + "\\b");
        const bool isLeft
            = finding["context"] == "filename" || QString(lines.at(finding["line"].toInt() - 1)).contains(token);
        rows << finding["typo"].toString() + '>' + finding["suggestions"][0].toString() + (isLeft ? " left" : " fixed");
    }
    rows.removeDuplicates();
    return rows.isEmpty() ? QStringList{"nothing"} : rows;
}

/// The same text in many files, with # standing for each one's number.
TestRepository::Files repeated(int count, const QByteArray &path, const QByteArray &text)
{
    TestRepository::Files files;
    for (int i = 0; i < count; ++i)
        files.emplace_back(QByteArray(path).replace('#', QByteArray::number(i)).toStdString(),
                           QByteArray(text).replace('#', QByteArray::number(i)));
    return files;
}

QStringList tiersOf(const QList<QJsonObject> &findings, const QStringList &tiers)
{
    QStringList rows;
    for (const QJsonObject &finding : findings) {
        if (tiers.contains(finding["confidence"].toString())) {
            rows << QString("%1:%2 %3>%4 %5")
                        .arg(finding["path"].toString(), QString::number(finding["line"].toInt()),
                             finding["typo"].toString(), finding["suggestions"][0].toString(),
                             finding["confidence"].toString());
        }
    }
    return rows;
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fixesOnlyWhatIsRight_data()
    {
        QTest::addColumn<QString>("text");
        addCases(QFINDTESTDATA("terms.txt"));
        addCases(QFINDTESTDATA("data.txt"));
        addCases(QFINDTESTDATA("prose.txt"));
    }
    void fixesOnlyWhatIsRight()
    {
        QFETCH(const QString, text);
        verifyCase(text, "", outcomesIn);
    }

    void takesACoinedWordForATerm()
    {
        TestRepository::Files files = repeated(12, "step#.go",
                                               "package close\n\n// Step# sends the closer's offer to the closee.\n"
                                               "func Step#(closer, closee *Peer) { closee.Take(closer.Offer()) }\n");
        files.emplace_back("closing.md", "The closer pays the fee, and the closee signs.\n");
        QCOMPARE(outcomesIn(TestRepository(files)), QStringList{"nothing"});
    }

    void leavesTwoListedWordsThatBothSuitTheNeighbours()
    {
        const QByteArray usual = "// Invert a matrix, transpose the matrix, and print the matrix.\n";
        const QByteArray doubtful
            = "// Project a vector onto the cone with a matric specified by the diagonal matrix.\n";
        const TestRepository repository(
            {{"a.go", usual.repeated(12) + doubtful}, {"b.md", "The length is measured with a metric.\n"}});
        QCOMPARE(outcomesIn(repository), QStringList{"matric>matrix left"});
    }

    void fixesATypoThatWasPastedFortyTimes_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("// This should not have happend at all.") << "happend>happened fixed";
        QTest::newRow("// Flush the pipline before the next frame.") << "pipline>pipeline fixed";
        QTest::newRow("// Reset the counter of the imprementation first.") << "imprementation>implementation fixed";
    }
    void fixesATypoThatWasPastedFortyTimes()
    {
        QFETCH(const QString, expected);
        const TestRepository repository(repeated(40, "op#.c", QTest::currentDataTag() + QByteArray("\nint op#;\n")));
        QCOMPARE(outcomesIn(repository), QStringList{expected});
    }

    /// Findings bear on each other through links and mentions, so what else is asked for could change a tier.
    void givesAFindingOneTier()
    {
        TestRepository::Files files;
        for (const char *name : {"terms.txt", "data.txt", "prose.txt", "../links/texts.txt", "../links/names.txt"}) {
            for (const QString &text : casesIn(QFINDTESTDATA(name))) {
                const std::string folder = std::to_string(files.size()) + '/';
                for (const auto &[path, content] : filesOfCase(text)) {
                    if (!path.starts_with('.'))
                        files.emplace_back(folder + path, content);
                }
            }
        }
        const TestRepository repository(files);
        const QList<QJsonObject> usual = repository.findings();
        const QList<QJsonObject> all = repository.findings({"--confidence", "possible"});
        QCOMPARE_GT(all.size(), usual.size());
        QCOMPARE(tiersOf(all, {"sure", "likely"}), tiersOf(usual, {"sure", "likely"}));
        QCOMPARE(tiersOf(repository.findings({"--confidence", "sure"}), {"sure", "likely"}), tiersOf(usual, {"sure"}));
    }

    void checksAStagedChangelogEntry()
    {
        const QByteArray history = "## 1.0\n\n- The first relase.\n";
        const TestRepository repository({{"CHANGELOG.md", "## Unreleased\n\n" + history}});
        repository.write("CHANGELOG.md", "## Unreleased\n\n- Each pot has a seperate lid.\n\n" + history);
        repository.git({"add", "CHANGELOG.md"});
        QCOMPARE(tiersOf(repository.findings({"--staged"}), {"sure"}),
                 QStringList{"CHANGELOG.md:3 seperate>separate sure"});
        QCOMPARE(repository.findings({"--include", "CHANGELOG.md"}).size(), 2);
    }
};

STET_TEST(VerdictTest)
#include "verdicttest.moc"
