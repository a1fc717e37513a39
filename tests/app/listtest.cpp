#include "support/diffdriver.h"

using namespace stet;

namespace {

const QByteArray copiedLine = "/* This should not have happend at all. */\n";

/// One line three times, once of them indented, and another with the same typo.
TestRepository::Files copies()
{
    return {{"a.c", copiedLine + "int a;\n"},
            {"b.c", "int b(void)\n{\n    " + copiedLine + "    return 0;\n}\n"},
            {"c.c", copiedLine + "int c;\n/* It has happend before. */\n"},
            {"d.md", "We recieve the data.\n"}};
}

} // namespace

/// The list, identical lines, and the queue's rows for warnings and renames.
class ListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void theListHasOneRowForEachPlaceAndTheSameKeys()
    {
        const TestRepository repository(copies());
        DiffWindow driver(repository);
        QVERIFY(driver.diff.listed().isEmpty());
        driver.press("T");
        QCOMPARE(driver.diff.listed(),
                 QStringList({"/* This should not have happend → happened at all. */ | ×3",
                              "/* It has happend → happened before. */", "We recieve → receive the data."}));
        driver.press("Tab R");
        QCOMPARE(driver.counts(), QList({2, 0, 3}));
        QCOMPARE(driver.diff.listed().at(0), "/* This should not have happend at all. */ | ×3");
        driver.press("A");
        QCOMPARE(driver.currentRow(), "recieve → receive");
        driver.press("L Ctrl+A");
        driver.type("We get the data.");
        driver.press("Return");
        QCOMPARE(driver.diff.listed().last(), "We recieve → get the data.");
        driver.commit();
        QCOMPARE(repository.changedLines({"HEAD~"}).count("\n+"), 2);
        QCOMPARE(repository.read("d.md"), "We get the data.\n");
        QCOMPARE(repository.read("c.c"), copiedLine + "int c;\n/* It has happened before. */\n");
    }

    void theUsesOfANameOnOneLineShareARow()
    {
        const TestRepository repository(
            {{"a.py", "def total(items):\n    runing = len(items)\n    return runing * runing\n"}});
        DiffWindow driver(repository);
        driver.press("T");
        QCOMPARE(driver.diff.listed(),
                 QStringList({"runing → running = len(items) | rename",
                              "return runing → running * runing → running | rename"}));
    }

    void aSmallWindowListsAboutThirtyPlacesWithEachChangeInView()
    {
        QByteArray text;
        for (int line = 0; line < 60; ++line)
            text += QByteArray("All is well here. ").repeated(line) + "We recieve the data, and that is all.\n\n";
        const TestRepository repository({{"a.md", text}});
        DiffWindow driver(repository, {1280, 720});
        driver.press("T");
        const QStringList rows = driver.diff.listed();
        QVERIFY2(rows.size() >= 27, qPrintable(QString::number(rows.size())));
        QCOMPARE(rows.filter("recieve → receive"), rows);
    }

    void identicalLinesFoldInTheDiffUntilTheyAreDecidedDifferently()
    {
        const TestRepository repository(copies());
        DiffWindow driver(repository);
        QCOMPARE(driver.diff.notes(), QStringList{"×3: the same line stands at b.c:3, c.c:1"});
        driver.press("Right J J R Up Up Up");
        QCOMPARE(driver.counts(), QList({4, 0, 1}));
        QCOMPARE(driver.diff.notes(), QStringList{"×2: the same line stands at c.c:1"});
        driver.press("Tab A");
        QCOMPARE(driver.counts(), QList({2, 2, 1}));
    }

    void aWarnedLineDoesNotFoldIntoAnUnwarnedOne()
    {
        const QByteArray line = "We recieve the data.\n";
        const TestRepository repository({{"a.md", line}, {"b.md", line}, {"c.unknown", line}});
        DiffWindow driver(repository);
        driver.press("T");
        const QStringList rows = driver.diff.listed();
        QVERIFY2(rows.size() == 2 && rows[0].endsWith("×2") && !rows[1].contains(u'×'), qPrintable(rows.join('\n')));
    }

    void anEditIsOfferedForIdenticalLines()
    {
        const TestRepository repository(copies());
        DiffWindow driver(repository);
        driver.press("L Ctrl+A");
        driver.type("/* This should never happen. */");
        driver.press("Return");
        driver.waitForBanner(&driver.window, "2 other line");
        driver.press("Shift+L");
        QCOMPARE(driver.counts(), QList({2, 3, 0}));
        driver.press("Ctrl+Z");
        QCOMPARE(driver.counts(), QList({4, 1, 0}));
        driver.press("Ctrl+Shift+Z");
        driver.commit();
        QCOMPARE(repository.read("b.c"), "int b(void)\n{\n    /* This should never happen. */\n    return 0;\n}\n");
        QCOMPARE(repository.sh("git grep -c 'never happen'"), "a.c:1\nb.c:1\nc.c:1\n");
    }

    void twinsWithoutAFindingAreEditedTooButNotWhereTheyAreCodeOrLeftOut()
    {
        const QByteArray line = "Send one\n";
        const TestRepository repository({{"a.md", "We recieve the data.\n" + line},
                                         {"b.md", "Title\r\n\r\nSend one\r\n"},
                                         {"c.sh", line},
                                         {"e.md", "Send one  \nand a second line.\n"},
                                         {"vendor/d.md", line}});
        DiffWindow driver(repository);
        driver.diff.retype("Send one", "Send it");
        driver.waitForBanner(&driver.window, "1 other line");
        driver.press("Shift+L");
        driver.commit();
        QCOMPARE(repository.sh("git grep -l 'Send it'"), "a.md\nb.md\n");
        QCOMPARE(repository.read("b.md"), "Title\r\n\r\nSend it\r\n");
    }

    void aTwinThatWasRejectedKeepsItsDecision()
    {
        const TestRepository repository(copies());
        DiffWindow driver(repository);
        driver.press("Right J J R Up Up L Ctrl+A");
        driver.type("/* This should never happen. */");
        driver.press("Return");
        driver.waitForBanner(&driver.window, "1 other line");
        driver.press("Shift+L");
        QCOMPARE(driver.counts(), QList({2, 2, 1}));
    }

    void placesWithOneKindOfWarningAreOneJudgement()
    {
        const TestRepository repository(
            {{"a.unknown", "We recieve the data.\n\nKeep them seperate from the rest.\n\nIt is not neccessary here.\n"},
             {"b.py", "def check(state):\n    return state == \"it has occured twice\"\n"},
             {"c.md", "This has not happend at all.\n"}});
        DiffWindow driver(repository);
        driver.press("G G G");
        QCOMPARE(driver.rows().size(), 3);
        QVERIFY2(driver.currentRow().startsWith("Stet does not know this file's format"),
                 qPrintable(driver.currentRow()));
        QCOMPARE(driver.rows().last(), "No warning");
        QVERIFY(driver.label("warning").contains("file's format"));
        driver.press("A");
        QCOMPARE(driver.counts(), QList({2, 3, 0}));
        QCOMPARE(driver.currentRow(), driver.rows().at(1));
        driver.press("R");
        QCOMPARE(driver.counts(), QList({1, 3, 1}));
    }

    void theRowOfARenameNamesItsDeclaration()
    {
        const QByteArray function = "(items):\n    runing_total = len(items)\n    return runing_total\n";
        const TestRepository repository({{"one.py", "def first" + function}, {"two.py", "\ndef second" + function}});
        DiffWindow driver(repository);
        driver.press("Right J");
        QCOMPARE(driver.currentRow(), "one.py:2");
        driver.press("J");
        QCOMPARE(driver.currentRow(), "two.py:3");
    }

    void theWindowOpensOnTheFirstRowThoughTheScanGoesOn()
    {
        // A scan of this many files shows its surest words early, without the names, which then outnumber them.
        TestRepository::Files files{{"a.md", "We recieve the data.\n\nYou recieve it too.\n"},
                                    {"b.md", "Keep them seperate.\n"}};
        for (int number = 0; number < 3100; ++number) {
            const QByteArray name = "seperate_" + QByteArray::number(number);
            files.emplace_back("src/" + std::to_string(number) + ".py",
                               number < 5 ? "def get(a):\n    " + name + " = a\n    return " + name + '\n' : "a = 1\n");
        }
        const TestRepository repository(files);
        const DiffWindow driver(repository);
        QCOMPARE(driver.rows().size(), 2);
        QCOMPARE(driver.currentRow(), driver.rows().first());
    }
};

STET_TEST(ListTest)
#include "listtest.moc"
