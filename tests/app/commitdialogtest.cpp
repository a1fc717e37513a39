#include "support/diffdriver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>

using namespace stet;

namespace {

void addHook(const TestRepository &repository, const QByteArray &script)
{
    repository.write(".git/hooks/pre-commit", "#!/bin/sh\n" + script + '\n');
    QFile::setPermissions(repository.pathOf(".git/hooks/pre-commit"),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QByteArray addedLines(const TestRepository &repository)
{
    QByteArray added;
    for (const QByteArray &line : repository.git({"show", "--format=", "-U0"}).split('\n'))
        added += line.startsWith('+') && !line.startsWith("+++") ? line.sliced(1) + '\n' : QByteArray();
    return added;
}

QString textOf(const QDialog *dialog, const char *name)
{
    return dialog->findChild<QPlainTextEdit *>(name)->toPlainText();
}

} // namespace

class CommitDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void keyboardAloneCommitsExactlyTheAcceptedFixes()
    {
        const TestRepository repository(sampleFiles());
        repository.write("README.md", "My own line.\n" + repository.read("README.md"));
        repository.write("notes.txt", "untracked");
        const QByteArray status = repository.git({"status", "--porcelain"});
        WindowDriver driver(repository.root());
        driver.press("A R R E");
        driver.type("occurred");
        driver.press("Return");
        const QDialog *dialog = driver.openDialog("Ctrl+Enter");
        QTRY_VERIFY(DiffDriver(dialog).lines(After).contains("7 This has not occurred at all."));
        driver.confirm();

        QCOMPARE(
            addedLines(repository),
            "We receive the data.\nThis has not occurred at all.\n/* Receive one packet. */\n/* We receive it again. */\n");
        QCOMPARE(repository.git({"log", "-1", "--format=%B"}).trimmed(),
                 "Fix typos (recieve, happend)\n\n- recieve -> receive (3)\n- happend -> occurred (1)");
        QCOMPARE(repository.git({"status", "--porcelain"}), status);
        QVERIFY(driver.banner().startsWith("Committed"));
        QCOMPARE(driver.counts(), QList({1, 0, 3}));

        driver.click(&driver.window, "Undo");
        QTRY_COMPARE_WITH_TIMEOUT(driver.counts(), QList({1, 4, 3}), 60000);
        QCOMPARE(repository.git({"rev-list", "--count", "HEAD"}), "1\n");
        QCOMPARE(repository.git({"status", "--porcelain"}), status);
    }

    void aSuggestionIsChosenByNumberAndALineIsEdited()
    {
        const TestRepository repository(
            {{"a.md", "This should not happend at all.\r\n"}, {"b.md", "It has happend before.\n"}});
        WindowDriver driver(repository.root());
        driver.press("2");
        const QString second = driver.window.findChild<QComboBox *>("replacement")->itemText(1);
        QVERIFY(!second.isEmpty());
        driver.press("L Ctrl+A");
        driver.type("This must not happen at all.");
        driver.press("Return A");
        QCOMPARE(driver.banner(), "Everything shown is decided.");
        driver.commit();
        QCOMPARE(addedLines(repository), "This must not happen at all.\r\nIt has " + second.toUtf8() + " before.\n");
    }

    void aRenameIsWholeButAMentionCanStay()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        driver.press("End Right J E");
        driver.type("items");
        driver.press("Return");
        QTRY_COMPARE(driver.counts(), QList({8, 0, 0}));
        driver.press("1");
        driver.window.page()->diff().setFocus();
        driver.press("Space Down Space Esc A");
        driver.commit();
        QCOMPARE(addedLines(repository), "    running_total = 0\n    return running_total\n");
    }

    void partsGoToBranchesAndAreNotOfferedAgain()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        driver.press("J A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        QTest::keyClick(dialog->findChild<QComboBox *>("split"), Qt::Key_Down);
        QTest::keyClick(dialog->findChild<QComboBox *>("target"), Qt::Key_End);
        driver.click(dialog, "Make 2 Commit");
        driver.waitForDialogToClose();
        QCOMPARE(repository.git({"diff", "--name-only", "main", "fix-typos-src"}), "src/queue.c\n");
        QCOMPARE(repository.git({"diff", "--name-only", "main", "fix-typos-top"}), "README.md\n");
        const QueueModel &model = driver.window.page()->model();
        QCOMPARE(model.index(1, 0, model.index(1, 0)).data(QueueModel::DetailRole), "committed on fix-typos-src");
    }

    void aFailingHookKeepsTheMessageAndTheDecisions()
    {
        const TestRepository repository(sampleFiles());
        addHook(repository, "echo not today; exit 1");
        WindowDriver driver(repository.root());
        driver.press("J A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        driver.press("Ctrl+A");
        driver.type("My own words");
        driver.press("Ctrl+Return");
        driver.click(dialog, "Retry");
        driver.waitFor([&] { return dialog->findChild<Banner *>()->text().contains("hook failed"); }, "no failure");
        QVERIFY(textOf(dialog, "log").contains("not today"));
        QCOMPARE(repository.git({"status", "--porcelain"}), "");
        driver.press("Esc");
        driver.waitForDialogToClose();
        dialog = driver.openDialog("Ctrl+Return");
        driver.press("Ctrl+Return");
        driver.click(dialog, "Commit Without Hooks");
        driver.waitForDialogToClose();
        QCOMPARE(repository.git({"log", "-1", "--format=%s"}), "My own words\n");
    }

    void aSlowHookIsCancelled()
    {
        const TestRepository repository(sampleFiles());
        addHook(repository, "echo started; sleep 500");
        WindowDriver driver(repository.root());
        driver.press("J A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        driver.press("Ctrl+Return");
        driver.waitFor([&] { return textOf(dialog, "log").contains("started"); }, "no output");
        driver.click(dialog, "Cancel");
        QTRY_VERIFY(dialog->findChild<Banner *>()->text().startsWith("Cancelled"));
        QCOMPARE(repository.git({"rev-list", "--count", "HEAD"}), "1\n");
    }

    void aFormattersChangesAreOffered()
    {
        const TestRepository repository(sampleFiles());
        addHook(repository, "sed -i s/Demo/Sample/ README.md");
        WindowDriver driver(repository.root());
        driver.press("J A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        driver.press("Ctrl+Return");
        driver.click(dialog, "Include Its Changes");
        driver.waitForDialogToClose();
        QVERIFY(addedLines(repository).startsWith("# Sample\n"));
        QCOMPARE(repository.git({"status", "--porcelain"}), "");
    }

    void theRepositorysCheckRunsOnlyOnceAllowed()
    {
        const TestRepository repository(sampleFiles());
        const QString proof = repository.outside("ran");
        repository.write(".stet.toml", "check = [\"touch\", \"" + proof.toUtf8() + "\"]\n");
        repository.commitAll();
        WindowDriver driver(repository.root());
        driver.press("J A");
        driver.commit();
        QVERIFY(!QFile::exists(proof));
        driver.press("A");
        driver.click(driver.openDialog("Ctrl+Return"), "Check first");
        driver.confirm();
        QVERIFY(QFile::exists(proof));
    }

    void theWordListGoesAlong()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        driver.press("W A");
        driver.commit();
        QCOMPARE(repository.git({"show", "HEAD:.stet-words.txt"}), "recieve\n");
        QCOMPARE(repository.git({"status", "--porcelain"}), "");
    }

    void thereAreOtherWaysThanACommit()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        driver.press("J A");
        QMenu *menu = driver.openDialog("Ctrl+Return")->findChild<QMenu *>();
        menu->popup({});
        QTest::keyClick(menu, Qt::Key_M);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("| `seperate` | `separate` | 2 |"));
        menu->popup({});
        QTest::keyClick(menu, Qt::Key_W);
        driver.waitForDialogToClose();
        QCOMPARE(repository.git({"status", "--porcelain"}), " M README.md\n M src/queue.c\n");
        driver.press("Ctrl+Alt+Z");
        QTRY_COMPARE(repository.git({"--no-optional-locks", "status", "--porcelain"}), "");
    }
};

STET_TEST(CommitDialogTest)
#include "commitdialogtest.moc"
