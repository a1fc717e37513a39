#include "engine/scan/scanner.h"
#include "models/diff/reviewdiff.h"
#include "models/review/editlinks.h"
#include "support/diffdriver.h"

#include <random>

using namespace stet;

/// Deciding and editing in the diff, and what is committed then.
class DiffDecisionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void otherFindingsInViewAreMarkedAndDecidedWhereTheyStand()
    {
        const TestRepository repository(
            {{"a.md",
              "We recieve the seperate lists.\nIt is definately so.\nWe recieve it.\nAn error occured here.\n"}});
        const DiffWindow driver(repository);
        QCOMPARE(driver.diff.notes(), QStringList({"separate?", "definitely?", "occurred?"}));
        driver.diff.answerOffer("separate?", true);
        driver.diff.answerOffer("occurred?", false);
        QCOMPARE(driver.diff.lines(After).first(), "1 We receive the separate lists.");
        QCOMPARE(driver.currentRow(), "recieve → receive");
        QCOMPARE(driver.counts(), QList({3, 1, 1}));
        driver.press("F");
        QCOMPARE(driver.replacement(), "definitely");
        driver.press("A");
        QCOMPARE(driver.diff.lines(After)[1], "2 It is definitely so.");
        driver.diff.clickGlyphOf("We receive it");
        QCOMPARE(driver.diff.lines(After)[2], "3 We recieve it.");
        QCOMPARE(driver.counts(), QList({1, 2, 2}));
    }

    void aLineThatChangesShowsItsPossibleFindings()
    {
        const TestRepository repository(
            {{"a.md", "We recieve the frobnicator in a moent.\n\nThis is the last momnet.\n"}});
        DiffWindow driver(repository);
        Review &review = driver.window.session()->review();
        ScanResult scan = *review.items().scan;
        for (Finding &finding : scan.findings)
            finding.confidence = finding.typo == "recieve" ? Confidence::Sure : Confidence::Possible;
        QVERIFY(scan.findings.size() >= 3);
        review.reset({std::move(scan), {}});
        QCOMPARE(driver.rows(), QStringList{"recieve → receive"});
        driver.press("A");
        QCOMPARE(driver.diff.notes().count("moment?"), 1);
        driver.diff.answerOffer("moment?", true);
        driver.commit();
        QCOMPARE(repository.read("a.md"), "We receive the frobnicator in a moment.\n\nThis is the last momnet.\n");
    }

    void theQueueTheBarAndTheDiffNameOneReplacement()
    {
        const TestRepository repository({{"a.md", "We recieve it.\n\nThey recieve it.\n"}});
        const DiffWindow driver(repository);
        driver.press("E");
        driver.type("get");
        driver.press("Return");
        QCOMPARE(driver.rows(), QStringList{"recieve → get"});
        QCOMPARE(driver.replacement(), "get");
        driver.press("Right J J E");
        driver.type("take");
        driver.press("Return");
        QCOMPARE(driver.rows(), QStringList{"recieve → get, take"});
        QCOMPARE(driver.replacement(), "take");
        QCOMPARE(driver.diff.lines(After), QStringList({"1 We get it.", "2 ", "3 They take it."}));
    }

    void whatTheRightSideShowsIsCommitted_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void whatTheRightSideShowsIsCommitted()
    {
        QFETCH(const int, seed);
        const TestRepository::Files files{
            {"a.md", "We recieve the seperate lists.\nAll is well.\nIt definately occured, and we recieve it.\n"},
            {"b.py",
             "def f(items):\n    # We recieve the runing_total and a seperate list.\n    runing_total = 0\n"
             "    return runing_total  # It occured once.\n"}};
        const TestRepository repository(files);
        DiffWindow driver(repository);
        const QStringList steps{"A",
                                "A",
                                "R",
                                "U",
                                "J",
                                "K",
                                "Right",
                                "F",
                                "F Down",
                                "F Space",
                                "Esc",
                                "Ctrl+Z",
                                "L End Space X Return Esc",
                                "L Home X Return Esc",
                                "F Up L End Y Return Esc",
                                "G"};
        std::mt19937 random(seed);
        for (int step = 0; step < 60; ++step) {
            driver.diff.screenLines();
            driver.press(steps[int(random() % unsigned(steps.size()))]);
        }
        driver.press("Esc Ctrl+Shift+A");
        const ReviewDiff source(driver.window.session()->review());
        TestRepository::Files shown;
        for (const auto &[path, bytes] : files) {
            const ShownFile file(bytes.toStdString());
            QByteArray &text = shown.emplace_back(path, "").second;
            for (int number = 1; number <= file.lines.count(); ++number) {
                const DiffLine line = *source.lineAt(path, number, &file);
                text += ChangedLine(line.text, line.marks).text() + '\n';
            }
        }
        QVERIFY(shown != files);
        driver.commit();
        for (const auto &[path, text] : shown)
            QCOMPARE(repository.git({"show", "HEAD:" + toQString(path)}), text);
    }

    void aLineWithoutAFindingIsEditedSavedAndCommitted()
    {
        const TestRepository repository({{"a.md", "We recieve it.\r\nThe cats sat there.\r\n"}});
        {
            const DiffWindow driver(repository);
            driver.diff.retype("cats", "The dogs sat there.");
            QCOMPARE(driver.rows(), QStringList({"recieve → receive", "Edited lines"}));
            driver.press("Ctrl+Z");
            QCOMPARE(driver.diff.lines(After).last(), "2 The cats sat there.");
            QCOMPARE(driver.rows().size(), 1);
            driver.press("Ctrl+Shift+Z");
        }
        repository.write("a.md", "# Title\r\n\r\n" + repository.read("a.md"));
        repository.commitAll();
        DiffWindow driver(repository);
        QCOMPARE(driver.diff.lines(After).last(), "4 The dogs sat there.");
        driver.commit();
        QCOMPARE(repository.read("a.md"), "# Title\r\n\r\nWe recieve it.\r\nThe dogs sat there.\r\n");
        const QByteArray message = repository.git({"log", "-1", "--format=%B"});
        QVERIFY2(message.contains("The cats -> The dogs"), message);
        QCOMPARE(driver.rows().size(), 1);
    }

    void anEditIsWarnedIfItReachesBeyondProse_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("warning");
        QTest::newRow("comment") << "int n = 1; /* The old count. */ puts(\"one two\");" << "";
        QTest::newRow("string") << "int n = 1; /* The count. */ puts(\"one or two\");" << "";
        QTest::newRow("code") << "int n = 2; /* The count. */ puts(\"one two\");" << "touches code";
        QTest::newRow("ends the comment")
            << "int n = 1; /* The */ count. */ puts(\"one two\");" << "comment or a string ends";
        QTest::newRow("ends the string") << "int n = 1; /* The count. */ puts(\"one\" two\");"
                                         << "comment or a string ends";
    }

    void anEditIsWarnedIfItReachesBeyondProse()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, warning);
        const TestRepository repository(
            {{"a.c", "/* We recieve it. */\nint n = 1; /* The count. */ puts(\"one two\");\n"}});
        const DiffWindow driver(repository);
        bool wasChecked = false;
        connect(&driver.window.session()->review(), &Review::wasChecked, &driver.window, [&] { wasChecked = true; });
        driver.diff.retype("count", line);
        QTRY_VERIFY(wasChecked);
        QCOMPARE(driver.banner().isEmpty(), warning.isEmpty());
        QVERIFY2(driver.banner().contains(warning) && driver.diff.notes().join(' ').contains(warning),
                 qPrintable(driver.banner()));
    }

    void anEditIsHeldToLinks_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("otherEnd");
        const auto row = [](const char *name, const char *before, const char *after, const char *otherEnd) {
            QTest::newRow(name) << before << after << otherEnd;
        };
        row("heading", "## System needs", "## System limits", "README.md:1");
        row("heading made longer", "## System needs", "## System needs today", "README.md:1");
        row("short word of a heading", "## How to use it", "## How we use it", "README.md:2");
        row("heading of one word", "## FAQ", "## Questions", "README.md:3");
        row("reference", "See [it](a.md#system-needs).", "See [it](a.md#system-limits).", "a.md:1");
        row("heading without a link", "## Other things", "## More things", "");
        row("prose", "The system needs a disk.", "The system wants a disk.", "");
        row("message", "    raise ValueError(\"the row is too long\")", "    raise ValueError(\"the row is too wide\")",
            "tests/test_b.py:3");
        row("local name", "    total = 1", "    amount = 1", "b.py:4");
        row("shared name", "def check_row():", "def check():", "tests/test_b.py:4");
    }

    void anEditIsHeldToLinks()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, otherEnd);
        const TestRepository::Files files{
            {"README.md", "See [it](a.md#system-needs).\nSee [this](a.md#how-to-use-it).\nSee [that](a.md#faq).\n"},
            {"a.md", "## System needs\n\nThe system needs a disk.\n\n## How to use it\n\n## FAQ\n\n## Other things\n"},
            {"b.py",
             "def check_row():\n    # Count it.\n    total = 1\n    print(total)\n    raise ValueError(\"the row is too long\")\n"},
            {"tests/test_b.py",
             "def test_it():\n    # It fails.\n    with pytest.raises(ValueError, match=\"row is too long\"):\n        check_row()\n"}};
        const TestRepository repository(files);
        std::vector<LineEdit> edits;
        for (const auto &[path, bytes] : files) {
            const std::string text = bytes.toStdString();
            if (const std::size_t offset = text.find(before.toStdString()); offset != npos)
                edits.push_back({*PlaceMaker(path, text).placeAt(offset).line, after.toStdString()});
        }
        const Warning warning = warningsOfEdits(locateRepository(repository.root()), edits, {}).at(0);
        QCOMPARE(warning.evidence.line ? warning.evidence.label() : warning.text(), otherEnd);
    }

    void anEditOfOneEndIsNotCommittedUnseen()
    {
        const TestRepository repository(
            {{"README.md", "See [it](a.md#system-needs).\n"}, {"a.md", "## System needs\nWe recieve it.\n"}});
        DiffWindow driver(repository);
        driver.diff.retype("System", "## System limits");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        QTRY_VERIFY(dialog->findChild<Banner *>()->text().contains("has to agree with README.md:1"));
        QVERIFY2(driver.banner().contains("README.md:1"), qPrintable(driver.banner()));
        driver.confirm();
        QCOMPARE(repository.read("a.md"), "## System limits\nWe recieve it.\n");
    }

    void aWarningOnAnAcceptanceOfFormat1IsShownBeforeTheCommit()
    {
        const TestRepository repository({{"a.py", "x = table.get(\"They recieve the data\")\n"}});
        DecisionRecord record
            = DecisionRecord::of(Scanner(repository.root(), {}).scan().findings.at(0), {Decision::Accepted});
        record.shown.reset();
        DecisionStore(Repository(repository.root())).save({record});
        DiffWindow driver(repository);
        QCOMPARE(driver.window.session()->review().acceptedCount(), 1);
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        QTRY_VERIFY(
            dialog->findChild<Banner *>()->text().contains("a.py:1: recieve → receive: This string looks like a key"));
        driver.confirm();
        QCOMPARE(repository.git({"show", "HEAD:a.py"}), "x = table.get(\"They receive the data\")\n");
        QVERIFY(DecisionStore(Repository(repository.root())).load().records.at(0).shown.has_value());
    }

    void anEditLeavesARenameWhole()
    {
        const TestRepository repository(
            {{"a.py", "def f():\n    runing_total = 0\n    # Hand runing_total over.\n    return runing_total\n"}});
        DiffWindow driver(repository);
        driver.diff.retype("Hand", "    # Hand the sum over.");
        QVERIFY(driver.label("remark").contains("runing_total"));
        driver.press("Ctrl+A");
        driver.type("    # Give running_total back.");
        driver.press("Return Esc");
        QCOMPARE(driver.counts(), QList({1, 1, 0}));
        driver.press("A");
        driver.commit();
        QCOMPARE(repository.read("a.py"),
                 "def f():\n    running_total = 0\n    # Give running_total back.\n    return running_total\n");
    }

    void allEndsOfALinkAreStackedAndNoFilterPartsThem()
    {
        const TestRepository repository({{"README.md", "See [the list](docs/a.md#system-requirments).\n"},
                                         {"docs/a.md", "## System requirments\n"}});
        DiffWindow driver(repository);
        for (const QString filter : {"docs/", "README"}) {
            driver.press("/");
            driver.type(filter);
            driver.press("Return");
            QCOMPARE(driver.counts(), QList({1, 0, 0}));
            QCOMPARE(driver.diff.lines(After),
                     QStringList({"1 See [the list](docs/a.md#system-requirements).", "1 ## System requirements"}));
        }
        driver.diff.clickGlyphOf("See");
        QCOMPARE(driver.diff.lines(After), driver.diff.lines(Before));
        driver.press("U Right J E");
        driver.type("basic needs");
        driver.press("Return");
        QCOMPARE(driver.diff.lines(After),
                 QStringList({"1 See [the list](docs/a.md#system-basic-needs).", "1 ## System basic needs"}));
        driver.commit();
        QCOMPARE(repository.read("README.md") + repository.read("docs/a.md"),
                 "See [the list](docs/a.md#system-basic-needs).\n## System basic needs\n");
    }

    void aProbableBugTakesAConfirmationAndNoBulkAction()
    {
        const TestRepository repository({{"a.c", "#define MAX_LENGTH 4\n#if MAX_LENGHT\n#endif\n"}});
        DiffWindow driver(repository);
        driver.press("Ctrl+Shift+S Ctrl+Shift+A Shift+A");
        QCOMPARE(driver.counts(), QList({1, 0, 0}));
        QVERIFY2(driver.label("warning").contains("a.c:1"), qPrintable(driver.label("warning")));
        driver.press("A");
        QVERIFY(driver.banner().contains("changes what the program does"));
        driver.press("Esc");
        QCOMPARE(driver.counts(), QList({1, 0, 0}));
        QVERIFY(driver.window.page()->queue().hasFocus());
        driver.press("A Return");
        QCOMPARE(driver.counts(), QList({0, 1, 0}));
        driver.commit();
        QCOMPARE(repository.read("a.c"), "#define MAX_LENGTH 4\n#if MAX_LENGTH\n#endif\n");
    }

    void aFixIsTakenOutInTheCommitPreview()
    {
        const TestRepository repository({{"a.md", "We recieve the seperate lists.\nAll is well.\nThey recieve it.\n"}});
        DiffWindow driver(repository);
        driver.press("Ctrl+Shift+A");
        const DiffDriver preview(driver.openDialog("Ctrl+Return"));
        QTRY_COMPARE(preview.lines(After),
                     QStringList({"1 We receive the separate lists.", "2 All is well.", "3 They receive it."}));
        preview.clickGlyphOf("They");
        QTRY_COMPARE(preview.lines(After), QStringList({"1 We receive the separate lists.", "2 All is well."}));
        preview.click(preview.rectOf("separate").center());
        driver.press("Space");
        QTRY_COMPARE(preview.lines(After).value(0), "1 We receive the seperate lists.");
        driver.confirm();
        QCOMPARE(repository.read("a.md"), "We receive the seperate lists.\nAll is well.\nThey recieve it.\n");
    }

    void thePreviewGoesOnAfterAFixThatIsTakenOut()
    {
        const TestRepository repository(
            {{"a.md", "We recieve it.\nKeep it seperate.\nIt occured once.\nIt is definately so.\n"}});
        DiffWindow driver(repository);
        driver.press("Ctrl+Shift+A");
        const DiffDriver preview(driver.openDialog("Ctrl+Return"));
        QTRY_COMPARE(preview.lines(After).value(1), "2 Keep it separate.");
        preview.click(preview.rectOf("separate").center());
        driver.press("Space");
        QTRY_COMPARE(preview.lines(After).value(1), "2 Keep it seperate.");
        QCOMPARE(preview.layout.rows()[preview.view.currentRow()].line, 3);
    }

    void mouseDecidesAndTakesPlacesOut()
    {
        const TestRepository repository(sampleFiles());
        const DiffWindow driver(repository);
        driver.clickRow(&driver.window.page()->queue(), 1);
        QCOMPARE(driver.diff.lines(After).filter("separate").size(), 2);
        driver.diff.clickGlyphOf("The lists");
        driver.click(&driver.window, "Accept");
        QCOMPARE(driver.counts(), QList({6, 1, 1}));
        driver.click(&driver.window, "Reject");
        driver.press("K U");
        QCOMPARE(driver.counts(), QList({6, 1, 1}));
        driver.press("N");
        QCOMPARE(driver.currentRow(), "runing → running");
    }
};

STET_TEST(DiffDecisionTest)
#include "diffdecisiontest.moc"
