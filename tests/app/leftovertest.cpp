#include "support/diffdriver.h"

#include <QAbstractButton>

using namespace stet;

namespace {

void waitForLeftovers(const QDialog *dialog, int count)
{
    const auto *label = dialog->findChild<QLabel *>("leftovers");
    const auto isShown = [&] {
        const bool isPlanning = dialog->findChild<QLabel *>("step")->isVisible();
        return !isPlanning
            && (count == 0 ? !label->isVisible()
                           : label->isVisible() && label->text().startsWith(QString::number(count) + ' '));
    };
    WindowDriver::waitFor(isShown, qPrintable(QString("there are not %1 leftovers").arg(count)));
}

} // namespace

/// What the commit dialog marks as still wrong, how it counts, and fixups.
class LeftoverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void anUndecidedTypoOnAChangedLineIsSettledInTheDialog()
    {
        const QByteArray twice = "We recieve the seperate parts.\n";
        const TestRepository repository({{"a.md", twice + "\nYou recieve what is neccessary.\n\nThey recieve it.\n"},
                                         {"b.md", twice + "\nIt occured before.\n"}});
        WindowDriver driver(repository.root());
        driver.press("A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        waitForLeftovers(dialog, 3);
        QVERIFY(DiffDriver(dialog).notes().contains("separate?"));
        driver.press("Alt+N A");
        waitForLeftovers(dialog, 1);
        driver.press("R");
        waitForLeftovers(dialog, 0);
        driver.confirm();
        QCOMPARE(repository.sh("git grep -c 'receive the separate' HEAD"), "HEAD:a.md:1\nHEAD:b.md:1\n");
        QCOMPARE(driver.counts(), QList({1, 0, 1}));
    }

    void theLeftoversOfEveryCommitOfASplitAreCounted()
    {
        const TestRepository repository(
            {{"a/a.md", "We recieve the data.\n"}, {"b/b.md", "We recieve the seperate parts.\n"}});
        WindowDriver driver(repository.root());
        driver.press("A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        QTest::keyClick(dialog->findChild<QComboBox *>("split"), Qt::Key_Down);
        driver.waitForPlan(dialog, "Fix typo in a");
        waitForLeftovers(dialog, 1);
        driver.press("Alt+N A");
        waitForLeftovers(dialog, 0);
        driver.confirm();
        QCOMPARE(repository.git({"show", "HEAD:b/b.md"}), "We receive the separate parts.\n");
    }

    void aWarnedLeftoverAsksFirst()
    {
        const TestRepository repository(
            {{"a.py", "def check(state):\n    return state == \"it has occured twice\"  # We recieve it here.\n"}});
        WindowDriver driver(repository.root());
        driver.press("A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        waitForLeftovers(dialog, 1);
        driver.press("Alt+N A");
        driver.waitForBanner(dialog, "compared");
        QCOMPARE(driver.counts(), QList({1, 1, 0}));
        driver.press("Return");
        waitForLeftovers(dialog, 0);
        driver.confirm();
        QVERIFY(repository.read("a.py").contains("occurred"));
    }

    void theOldNameInACommentIsMarkedAndMended()
    {
        const TestRepository repository(
            {{"a.py",
              "def total(items):\n    # Add to the runing_total.\n    runing_total = 0\n    return runing_total\n"}});
        WindowDriver driver(repository.root());
        driver.press("Right J Tab Space Esc A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        waitForLeftovers(dialog, 1);
        QVERIFY(DiffDriver(dialog).notes().contains("The comment still has the old name."));
        driver.press("Alt+N A");
        waitForLeftovers(dialog, 0);
        driver.confirm();
        QCOMPARE(repository.sh("git grep -c running_total HEAD"), "HEAD:a.py:3\n");
    }

    void aLinePastTheLimitIsMarkedAndEdited()
    {
        const QByteArray line = "int a; /* This is what has occured. */\n";
        const TestRepository repository(
            {{".editorconfig", "[*]\nmax_line_length = " + QByteArray::number(line.size() - 1) + '\n'}, {"a.c", line}});
        WindowDriver driver(repository.root());
        driver.press("Y");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        waitForLeftovers(dialog, 1);
        QVERIFY(
            DiffDriver(dialog).notes().at(0).startsWith("The line will have 39 columns, and the project allows 38."));
        driver.press("Alt+N L Ctrl+A");
        driver.type("int a; /* This has occurred. */");
        driver.press("Return");
        waitForLeftovers(dialog, 0);
        driver.confirm();
        QCOMPARE(repository.git({"show", "HEAD:a.c"}), "int a; /* This has occurred. */\n");
    }

    void oneBatchHasOneCountEverywhere()
    {
        // A rename of three places and an edited line with two typos are one fix each.
        const TestRepository repository(
            {{"a.md", "We recieve the seperate parts.\n"},
             {"b.py", "def total(items):\n    runing_total = 0\n    runing_total += 1\n    return runing_total\n"},
             {".stet.toml", "message = \"{count} fixes\"\n"}});
        DiffWindow driver(repository);
        driver.press("Ctrl+Shift+A Home L Ctrl+A");
        driver.type("We get all parts.");
        driver.press("Return");
        QVERIFY(std::ranges::any_of(driver.window.findChildren<QAbstractButton *>(),
                                    [](auto *button) { return button->text().startsWith("Commit 2 Fix"); }));
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        driver.waitForPlan(dialog, "2 fixes");
        QCOMPARE(driver.table(dialog, "selection").at(0), "Folders|2");
        driver.click(dialog, "Commit 2 Fix");
        driver.waitForDialogToClose();
        QVERIFY2(driver.banner().startsWith("Committed 2 fix"), qPrintable(driver.banner()));
        QVERIFY(repository.sh("stet summary").contains(" 2 fixes in "));
        driver.press("B");
        QTRY_VERIFY(driver.table(&driver.window, "branches").value(0).contains("|2|"));
    }

    void ownWorkIsCheckedWithItsMessagesAndFixedUp()
    {
        const TestRepository repository({{"old.md", "This has not happend at all.\n"}});
        repository.sh("git clone -q --bare . ../remote; git remote add origin ../remote; git fetch -q; "
                      "echo 'We recieve the data.' >a.md; git add .; git commit -qm 'Add the neccessary page'; "
                      "echo 'It occured twice.' >new.md");
        WindowDriver driver(repository.root(), {.since = "origin/main"});
        QCOMPARE(driver.rows().size(), 3);
        driver.press("Y Y Y");
        QCOMPARE(driver.counts(), QList({1, 2, 0}));
        QVERIFY(driver.window.findChild<QLabel *>("warning")->text().contains("--fixup=reword:"));
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        driver.chooseTarget(dialog, "Your unpushed commits");
        driver.waitForPlan(dialog, "fixup! Add the neccessary page");
        driver.confirm();
        QCOMPARE(repository.git({"log", "--format=%s", "origin/main.."}),
                 "fixup! Add the neccessary page\nAdd the neccessary page\n");
        QCOMPARE(repository.read("new.md"), "It occurred twice.\n");
        QCOMPARE(repository.git({"status", "-s"}), "?? new.md\n");
    }
};

STET_TEST(LeftoverTest)
#include "leftovertest.moc"
