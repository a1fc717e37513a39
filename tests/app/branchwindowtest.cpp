#include "support/diffdriver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace stet;

namespace {

const TestRepository::Files twoFolders{{"docs/a.md", "We recieve the parcel.\n\nKeep them seperate.\n"},
                                       {"src/b.md", "The crash occured twice.\n"}};

QTreeWidget *treeOf(const QDialog *dialog, const char *name) { return dialog->findChild<QTreeWidget *>(name); }

void select(QTreeWidget *tree, const QString &start)
{
    tree->setCurrentItem(tree->findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive).value(0));
}

} // namespace

/// From a review to a pull request, in the window alone.
class BranchWindowTest : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void openPage(const QUrl &page) { m_opened = page; }

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void partsOfOneReviewGoToBranchesOfTheirOwn()
    {
        const TestRepository repository(twoFolders);
        WindowDriver driver(repository.root());
        driver.press("Ctrl+Shift+A /");
        driver.type("docs/");
        driver.press("Return");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        QCOMPARE(treeOf(dialog, "selection")->topLevelItem(0)->text(1), "2 of 3");
        select(treeOf(dialog, "selection"), "seperate");
        QTest::keyClick(treeOf(dialog, "selection"), Qt::Key_Space);
        driver.chooseTarget(dialog, "A new branch");
        driver.click(dialog, "Commit 1 of 3");
        driver.waitForDialogToClose();
        QCOMPARE(repository.git({"log", "--format=%s", "main..fix-typos"}), "Fix typo: recieve -> receive\n");

        driver.press("Ctrl+Shift+F");
        dialog = driver.openDialog("Ctrl+Return");
        driver.chooseTarget(dialog, "A new branch");
        QCOMPARE(dialog->findChild<QComboBox *>("base")->currentText(), "main");
        driver.confirm();
        QCOMPARE(repository.git({"log", "--format=%s", "main..fix-typos-2"}), "Fix typos (occured, seperate)\n");
        QTRY_VERIFY(driver.window.findChild<QLabel *>("title")->text().endsWith("fix-typos-2"));

        driver.press("B Home");
        QCOMPARE(driver.table(&driver.window, "fixes"), QStringList{"recieve → receive|1"});
        driver.press("S");
        QTRY_COMPARE(repository.git({"branch", "--show-current"}), "fix-typos\n");
    }

    void aPushListsTheUsersOwnCommitsAndWaits()
    {
        const TestRepository repository(twoFolders);
        repository.sh("git clone -q --bare . ../remote; git remote add origin ../remote; echo Mine. >c.md; git add .; "
                      "git commit -qm 'Not for others'; stet fix --branch typos");
        WindowDriver driver(repository.root());
        const QDialog *dialog = driver.openDialog("Ctrl+P");
        driver.click(dialog, "Push");
        driver.waitForBanner(dialog, "of your own");
        QVERIFY(dialog->findChild<QPlainTextEdit *>("log")->toPlainText().contains("Not for others"));
        QCOMPARE(repository.sh("git -C ../remote branch --list typos"), "");
        driver.click(dialog, "Push Those Too");
        driver.waitForDialogToClose();
        QCOMPARE(repository.sh("git -C ../remote rev-parse typos"), repository.sh("git rev-parse HEAD"));
    }

    void aBranchIsAmendedTrimmedRebasedAndPushed()
    {
        const TestRepository repository(twoFolders);
        const QString script
            = "git clone -q --bare . ../remote; git remote add origin https://github.com/ann/p; "
              "git config url.$PWD/../remote.insteadOf https://github.com/ann/p; git switch -qc later; "
              "sed -i s/parcel/packet/ docs/a.md; echo 'It is not neccessary.' >c.md; git add .; git commit -qm Later; "
              "git switch -q main; $0 fix --branch typos docs";
        QCOMPARE(repository.run("sh", {"-ec", script, stetProgram()}).status, 0);
        QDesktopServices::setUrlHandler("https", this, "openPage");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("https"); });
        WindowDriver driver(repository.root());
        driver.click(driver.openDialog("Ctrl+P"), "Push");
        driver.waitForDialogToClose();
        QCOMPARE(m_opened.path(), "/ann/p/compare/main...typos");

        driver.press("A");
        driver.chooseTarget(driver.openDialog("Ctrl+Return"), "The last commit");
        driver.confirm();
        QVERIFY(repository.git({"log", "--format=%b", "main.."}).startsWith("- occured -> occurred (1)\n- recieve"));

        driver.press("B");
        QTRY_VERIFY(driver.table(&driver.window, "fixes").contains("occured → occurred|1"));
        driver.press("Del");
        const QDialog *dialog = driver.openDialog("Del");
        driver.confirm();
        QCOMPARE(driver.counts(), QList({0, 0, 1}));

        driver.press("Esc");
        dialog = driver.openDialog("Ctrl+R");
        driver.press("Ctrl+A");
        driver.type("later");
        QTRY_VERIFY_WITH_TIMEOUT(driver.table(dialog, "fates").value(0).startsWith("Moves|recieve → receive|a.md:1|"),
                                 60000);
        driver.confirm();
        QCOMPARE(repository.read("docs/a.md"), "We receive the packet.\n\nKeep them separate.\n");
        QCOMPARE(driver.counts(), QList({1, 0, 1}));
        driver.click(&driver.window, "Show Only What Is New");
        QTRY_COMPARE_WITH_TIMEOUT(driver.counts(), QList({1, 0, 0}), 60000);

        dialog = driver.openDialog("Ctrl+P");
        QVERIFY(driver.table(dialog, "pushes").at(0).contains("Replaces the commits"));
        driver.click(dialog, "Push");
        // The new base is a local commit, which the push would publish.
        driver.waitForBanner(dialog, "of your own");
        QVERIFY(repository.git({"rev-parse", "origin/typos"}) != repository.git({"rev-parse", "HEAD"}));
        driver.click(dialog, "Push Those Too");
        driver.waitForDialogToClose();
        QCOMPARE(repository.git({"-C", "../remote", "rev-parse", "typos"}), repository.git({"rev-parse", "HEAD"}));
    }

    void aPlanThatIsOvertakenIsShownAnew()
    {
        const TestRepository repository(twoFolders);
        WindowDriver driver(repository.root());
        driver.press("Ctrl+Shift+A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        driver.waitForPlan(dialog, "occured");
        repository.git({"switch", "-qc", "release"});
        driver.press("Ctrl+Return");
        driver.waitForBanner(dialog, "HEAD has gone from main to release. Nothing was committed.");
        QCOMPARE(repository.git({"rev-list", "--count", "--all"}), "1\n");
        QVERIFY(dialog->findChild<QComboBox *>("target")->currentText().endsWith("release"));
        driver.confirm();
        QCOMPARE(repository.git({"rev-list", "--count", "release"}), "2\n");
    }

    void aRenameThatGainsAUseBehindTheDialogIsUndecidedAgain()
    {
        const QByteArray source = "static int recieve_count;\n\nint first(void) { return recieve_count; }\n";
        const TestRepository repository({{"a.c", source}});
        WindowDriver driver(repository.root());
        driver.press("Y");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        driver.waitForPlan(dialog, "recieve_count");
        repository.write("a.c", source + "int second(void) { return recieve_count; }\n");
        driver.press("Ctrl+Return");
        driver.waitForBanner(dialog, "a.c has changed. Nothing was committed.");
        QCOMPARE(driver.counts(), QList({1, 0, 0}));
        QVERIFY(driver.window.session()->review().decision(0).whyReopened().contains("gained a use in a.c"));
    }

    void aBannersUndoTakesBackNoOtherBatch()
    {
        const TestRepository repository(twoFolders);
        WindowDriver driver(repository.root());
        driver.press("A");
        driver.commit();
        QCOMPARE(repository.stet({"fix", "--commit"}).status, 0);
        driver.click(&driver.window, "Undo");
        QTRY_VERIFY(driver.banner().contains("no longer the last"));
        QCOMPARE(repository.git({"rev-list", "--count", "HEAD"}), "3\n");
    }

    void theWindowOutlivesItsFolder()
    {
        const TestRepository repository(twoFolders);
        WindowDriver driver(repository.root());
        driver.press("A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        driver.waitForPlan(dialog, "Fix typo");
        QVERIFY(QFile::rename(repository.root(), repository.outside("moved")));
        driver.press("Ctrl+Return");
        driver.waitForBanner(dialog, "moved or deleted");
        driver.press("Esc");
        driver.waitForDialogToClose();
        for (const char *keys : {"Ctrl+Return", "Ctrl+Alt+Z", "F5", "A", "B"}) {
            driver.window.page()->banner().announce(Banner::Tone::Good, {});
            driver.press(keys);
            QTRY_VERIFY2(!driver.banner().isEmpty(), keys);
        }
        QVERIFY(!QFile::exists(repository.root()));
    }

    void theFormatterRunsOnlyOnceAllowedAndShowsInThePreview()
    {
        const TestRepository repository(twoFolders);
        repository.write(".stet.toml", "formatter = \"sed -i s/occurred/occurred,/\"\n");
        repository.commitAll();
        WindowDriver driver(repository.root());
        driver.press("Ctrl+Shift+A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        const auto shown = [&] { return DiffDriver(dialog).lines(After).join('\n'); };
        QTRY_VERIFY(shown().contains("occurred twice"));
        driver.click(dialog, "Format with");
        QTRY_VERIFY_WITH_TIMEOUT(shown().contains("occurred, twice"), 60000);
        driver.confirm();
        QCOMPARE(repository.read("src/b.md"), "The crash occurred, twice.\n");
    }

    void aWordGoesToAPrivateList()
    {
        for (const int home : {1, 2}) {
            const TestRepository repository(twoFolders), other(twoFolders);
            QSettings().setValue("wordHome", home);
            WindowDriver driver(repository.root());
            driver.press("W");
            QTRY_COMPARE_WITH_TIMEOUT(repository.findings().size(), 2, 60000);
            QCOMPARE(other.findings().size(), home == 1 ? 3 : 2);
            QCOMPARE(repository.git({"status", "-s"}), "");
            driver.press("Ctrl+Z");
            QTRY_COMPARE_WITH_TIMEOUT(repository.findings().size(), 3, 60000);
        }
    }

private:
    QUrl m_opened;
};

STET_TEST(BranchWindowTest)
#include "branchwindowtest.moc"
