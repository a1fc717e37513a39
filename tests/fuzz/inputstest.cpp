#include "checks.h"
#include "support/registry.h"

#include <QDirListing>
#include <QFile>
#include <QTest>

#include <random>

using namespace stet;

/// The fuzzers' seeds, and the inputs with which they found a fault.
class InputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void splitsAnyBytesAsThePlainRuleDoes()
    {
        // The neighbours of each range of letters and digits, and bytes that are letters but for their top bit.
        constexpr std::string_view alphabet = "aazssAAZS09_ @[`{/:\n\xc1\xe1";
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
        for (int round = 0; round < 5000; ++round) {
            std::string text(random() % 200, ' ');
            const std::size_t choices = round % 2 ? alphabet.size() : 9;
            std::ranges::generate(text, [&] { return alphabet[random() % choices]; });
            QVERIFY2(checkWords(text), text.c_str());
        }
    }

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
        for (const auto &[name, check] : fuzzChecks())
            QVERIFY2(check(text), std::string(name).c_str());
    }
};

STET_TEST(InputsTest)
#include "inputstest.moc"
