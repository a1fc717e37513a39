#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/scan/scanner.h"
#include "support/fixtures.h"

#include <random>

using namespace stet;

namespace {

/// Comments, names and strings in several languages, with unlisted typos that only the counts show.
TestRepository::Files manyFiles(int count)
{
    TestRepository::Files files;
    for (int i = 0; i < count; ++i) {
        const QByteArray word = i % 50 == 7 ? "quorblaotr" : "quorblator";
        const QByteArray sentence = "Then start the " + word + " again, and recieve the the parcel.";
        const std::string name = "part" + std::to_string(i % 7) + '/' + std::to_string(i);
        if (i % 3 == 0)
            files.emplace_back(name + ".c", "// " + sentence + "\nint f(void) { int lenght = 1; return lenght; }\n");
        else
            files.emplace_back(name + (i % 3 == 1 ? ".py" : ".rb"),
                               "# " + sentence + "\nseperate_all('It is usefull')\n");
    }
    return files;
}

QStringList summaryOf(const ScanResult &scan)
{
    QStringList rows;
    for (const Finding &finding : scan.findings)
        rows << finding.place.label() + ' ' + toQString(finding.typo) + ' ' + finding.warning.text();
    for (const Link &rename : scan.links)
        rows << toQString(rename.oldName) + ' ' + QString::number(rename.uses.size()) + ' ' + rename.block.text();
    return rows;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheSameOnAnyNumberOfThreads()
    {
        const TestRepository repository(manyFiles(400));
        const auto scanOn = [&](const QString &threads) {
            return repository.run(
                "env", {"STET_THREADS=" + threads, stetProgram(), "scan", "--format=json", "--confidence=possible"});
        };
        const QByteArray alone = scanOn("1").output;
        QCOMPARE(alone.count("\"typo\":\"quorblaotr\""), 8);
        for (const char *threads : {"2", "7"}) {
            const ProgramResult shared = scanOn(threads);
            QCOMPARE(shared.errors, "");
            QCOMPARE(shared.output, alone);
        }
    }

    void aRescanGivesWhatAFreshScanWould()
    {
        const TestRepository repository(manyFiles(60));
        Scanner scanner(repository.root(), {});
        const QStringList first = summaryOf(scanner.scan());
        repository.write("part0/0.c", "int f(void) { int lenght, length, begining; }\n// It is definately new.\n");
        repository.write("new.py", "seperate_all()\n");
        repository.git({"add", "new.py"});
        repository.git({"rm", "-q", "part1/1.py"});
        const QStringList second = summaryOf(scanner.scan());
        QVERIFY(second != first);
        QCOMPARE(second, summaryOf(Scanner(repository.root(), {}).scan()));
    }

    void aRescanFindsANewNameInUnchangedFiles()
    {
        // The second mention was counted with the letter of its escape.
        const TestRepository repository({{"a.c", "int x;\n"},
                                         {"b.md", "Call `recieve_all` now.\n"},
                                         {"c.rb", "puts \"Then call\\nrecieve_all again\"\n"},
                                         {"d.c", "static int lenght;\n"}});
        Scanner scanner(repository.root(), {});
        scanner.scan();
        repository.write("a.c", "int recieve_all;\n");
        QCOMPARE(scanner.scan().links.at(1).uses.size(), 3U);
    }

    void findsEachPlaceOfAFileOfManyBatches()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
        QByteArray text;
        QList<int> lines;
        for (int line = 1; line <= 20'000; ++line) {
            const bool hasTypo = random() % 300 == 0;
            text += "/* " + QByteArray("Take the next one. ").repeated(int(random() % 4))
                + (hasTypo ? wrongLine : rightLine) + " */\n";
            if (hasTypo)
                lines << line;
        }
        QList<int> found;
        for (const QJsonObject &finding : TestRepository({{"a.c", text}}).findings())
            found << finding["line"].toInt();
        QCOMPARE(found, lines);
    }

    void cancelsInEachPhase()
    {
        const TestRepository repository(manyFiles(200));
        const QStringList whole = summaryOf(Scanner(repository.root(), {}).scan());
        // On one thread, progress is sure to be reported in each phase.
        qputenv("STET_THREADS", "1");
        const auto restore = qScopeGuard([] { qunsetenv("STET_THREADS"); });
        for (const auto phase :
             {ScanProgress::Counting, ScanProgress::Judging, ScanProgress::Locating, ScanProgress::FindingNames}) {
            QVERIFY(QDir(repository.pathOf(".git/stet/cache")).removeRecursively());
            Scanner scanner(repository.root(), {});
            std::stop_source source;
            const auto stopThere = [&](ScanProgress progress) {
                if (progress.phase == phase)
                    source.request_stop();
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, scanner.scan(source.get_token(), {stopThere}));
            QCOMPARE(summaryOf(scanner.scan()), whole);
        }
    }

    void previewsWholeWordsOfALargeRepository()
    {
        const TestRepository repository(manyFiles(3100));
        std::ptrdiff_t previewed = 0;
        const auto count
            = [](const ScanResult &scan) { return std::ranges::count(scan.findings, "recieve", &Finding::typo); };
        const ScanResult whole = Scanner(repository.root(), {}).scan({}, {.onPreview = [&](const ScanResult &first) {
                                                                         previewed = count(first);
                                                                     }});
        QCOMPARE(previewed, 3100);
        QCOMPARE(count(whole), 3100);
    }

    void skipsAndListsWhatIsPastALimit()
    {
        std::mt19937 random(1);
        QByteArray noise(100'000, 0);
        std::ranges::generate(noise, [&] { return char(random()); });
        const TestRepository repository(
            {{"line.md", wrongText.repeated(2000).replace('\n', ' ') + '\n' + wrongText},
             {"word.md", QByteArray(10'000, 'x') + '\n' + wrongText},
             {"noise.c", noise},
             {"nested.c", QByteArray("({[\n").repeated(20'000) + "int lenght; // " + wrongText},
             {"large.md", ""}});
        repository.write("large.md", wrongText);
        QVERIFY(QFile::resize(repository.pathOf("large.md"), maxFileSize + 1));
        QVERIFY(QFile::link("word.md", repository.pathOf("link.md")));
        repository.git({"add", "link.md"});
        QCOMPARE(repository.stet({"scan", "--left-out"}).output,
                 "large.md: Larger than 32 MiB\nline.md: Line 1 is longer than 20000 bytes\n"
                 "link.md: Symbolic link, or behind one\nnoise.c: Binary\n");
        QStringList found;
        for (const QJsonObject &finding : repository.findings())
            found << finding["path"].toString() + ' ' + finding["typo"].toString();
        QCOMPARE(found.join(", "), "line.md recieve, nested.c lenght, nested.c recieve, word.md recieve");
    }

    void isQuietInTheCLocale()
    {
        const TestRepository repository({{"a.md", rightText}});
        const ProgramResult result = repository.run("env", {"LC_ALL=C", stetProgram(), "scan"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, "");
    }

    void escapesControlCharacters()
    {
        const TestRepository repository({{"a\x1b[2J\n\xc2\x9b.md", "\x1b[31m " + wrongText}});
        const QByteArray output = repository.stet({"scan"}).output;
        QCOMPARE(output.count('\n'), 1);
        QVERIFY2(!output.contains('\x1b') && !output.contains("\xc2\x9b") && output.contains("recieve"), output);
    }

    void namesTheCauseOfBadInput()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.git({"clone", "-q", "--bare", ".", "../bare"});
        VERIFY_EXIT(repository.run(stetProgram(), {"scan"}, repository.outside("")), 2, "not a git repository");
        VERIFY_EXIT(repository.run(stetProgram(), {"scan"}, repository.outside("bare")), 2, "bare repository");
        VERIFY_EXIT(TestRepository().stet({"scan"}), 2, "empty repository");
        VERIFY_EXIT(repository.stet({"scan", "nowhere"}), 2, "nowhere");
        VERIFY_EXIT(repository.stet({"scan", "--format", "xml"}), 2, "xml");
        VERIFY_EXIT(repository.stet({"scan", "--what"}), 2, "what");
        VERIFY_EXIT(repository.stet({"fix", "-m", "Text"}), 2, "--commit");
        const QStringList withOwnData{"STET_DATA_DIR=" + repository.outside(""), stetProgram(), "scan"};
        VERIFY_EXIT(repository.run("env", withOwnData), 2, "lexicon.bin");
        repository.write("../lexicon.bin", "damaged");
        VERIFY_EXIT(repository.run("env", withOwnData), 2, "lexicon.bin");
    }

    void failsOnAnUnreadableFile()
    {
        const TestRepository repository({{"a.md", "Fine.\n"}});
        QVERIFY(QFile::setPermissions(repository.pathOf("a.md"), {}));
        QStringList command{stetProgram(), "scan"};
        if (QFileInfo(repository.pathOf("a.md")).isReadable())
            command = QStringList{"setpriv", "--bounding-set=-dac_override,-dac_read_search"} + command;
        VERIFY_EXIT(repository.run("env", command), 2, "a.md skipped: Cannot be read: Permission denied");
    }
};

STET_TEST(ScanTest)
#include "scantest.moc"
