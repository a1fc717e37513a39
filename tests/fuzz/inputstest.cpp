#include "checks.h"

#include <QDirListing>
#include <QFile>
#include <QTest>

using namespace stet;

/// The fuzzers' seeds, and the inputs with which they found a fault.
class InputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void parsersKeepTheirPromises_data()
    {
        QTest::addColumn<QString>("path");
        for (const auto &entry : QDirListing(QFINDTESTDATA("inputs"), QDirListing::IteratorFlag::FilesOnly))
            QTest::newRow(qPrintable(entry.fileName())) << entry.filePath();
    }

    void parsersKeepTheirPromises()
    {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const std::string text = file.readAll().toStdString();
        QVERIFY(checkWords(text));
        QVERIFY(checkLexers(text));
        QVERIFY(checkScopes(text));
        QVERIFY(checkDirectives(text));
        QVERIFY(checkImport(text));
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "inputstest.moc"
