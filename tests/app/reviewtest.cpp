
#include "support/windowdriver.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSignalSpy>
#include <QTranslator>
#include <QTreeWidget>

using namespace stet;

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void acceptingAWordLeavesItsWarnedPlaceSelected()
    {
        const TestRepository repository(sampleFiles());
        const WindowDriver driver(repository.root());
        QCOMPARE(driver.rows(),
                 QStringList({"recieve → receive", "seperate → separate", "happend → happened", "runing → running"}));
        driver.press("A");
        QCOMPARE(driver.counts(), QList({5, 3, 0}));
        QCOMPARE(driver.currentRow(), "queue.c:5");
        driver.press("R");
        QCOMPARE(driver.currentRow(), "seperate → separate");
        driver.press("J J K");
        QCOMPARE(driver.currentRow(), "happend → happened");
        driver.press("H");
        QCOMPARE(driver.counts(), QList({4, 0, 0}));
        QCOMPARE(repository.git({"status", "--porcelain"}), "");
    }

    void bulkActionsAreOneUndoStep_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QList<int>>("counts");
        QTest::newRow("accept safe") << "Ctrl+Shift+S" << QList({2, 6, 0});
        QTest::newRow("accept shown") << "Ctrl+Shift+A" << QList({1, 7, 0});
        QTest::newRow("reject shown") << "Ctrl+Shift+R" << QList({0, 0, 8});
        QTest::newRow("accept with warned") << "Y" << QList({4, 4, 0});
        QTest::newRow("accept word from a place") << "Right J Shift+A" << QList({5, 3, 0});
        QTest::newRow("reject word from a place") << "Right J Shift+R" << QList({4, 0, 4});
        QTest::newRow("many rows") << "Shift+Down R" << QList({2, 0, 6});
        QTest::newRow("a folder") << "G Home Left J R" << QList({4, 0, 4});
    }

    void bulkActionsAreOneUndoStep()
    {
        QFETCH(const QString, keys);
        QFETCH(const QList<int>, counts);
        const TestRepository repository(sampleFiles());
        const WindowDriver driver(repository.root());
        driver.press(keys);
        QCOMPARE(driver.counts(), counts);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.counts(), QList({8, 0, 0}));
        driver.press("Ctrl+Shift+Z");
        QCOMPARE(driver.counts(), counts);
    }

    void filtersNarrowTheQueue()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        driver.press("/");
        driver.type("separ");
        QCOMPARE(driver.rows(), QStringList{"seperate → separate"});
        driver.type(" *.md");
        QCOMPARE(driver.counts(), QList({1, 0, 0}));
        driver.type("x");
        QCOMPARE(driver.paneTitle(), "Nothing matches the filter");
        driver.press("Esc");
        QCOMPARE(driver.rows().size(), 4);
        driver.chooseFilter("Comments");
        QCOMPARE(driver.counts(), QList({5, 0, 0}));
        driver.click(&driver.window, "Without: Comments");
        QCOMPARE(driver.counts(), QList({8, 0, 0}));
        driver.click(&driver.window, "Sure");
        QVERIFY(driver.counts()[0] < 8);
        driver.press("Ctrl+Shift+F S");
        driver.clickRow(driver.window.findChild<QListWidget *>("folders"), 0);
        QTRY_COMPARE(driver.window.findChild<QLineEdit *>("filter")->text(), "/src/");
        QCOMPARE(driver.counts(), QList({4, 0, 0}));
        driver.clickRow(driver.window.findChild<QListWidget *>("kinds"), 0);
        QTRY_COMPARE(driver.counts(), QList({3, 0, 0}));
    }

    void aFolderFilterMatchesAtAnyDepth()
    {
        const TestRepository repository({{"docs/a.md", "We recieve it.\n"},
                                         {"lib/docs/api/b.md", "We recieve it.\n"},
                                         {"mydocs/c.md", "We recieve it.\n"}});
        const WindowDriver driver(repository.root());
        for (const auto &[text, count] : {std::pair{"docs/", 2}, {"/docs/", 1}, {"docs/api/", 1}}) {
            driver.press("/");
            driver.type(text);
            driver.press("Return");
            QCOMPARE(driver.counts()[0], count);
        }
    }

    void slipsAreGroupedFilteredAndLeftByAcceptAllSafe()
    {
        const TestRepository repository(
            {{"a.md",
              "We recieve the data.\n\nThis is a error in the list.\n\nIt returns a empty list to the caller.\n"}});
        WindowDriver driver(repository.root());
        driver.press("Ctrl+Shift+F Ctrl+Shift+S");
        QCOMPARE(driver.counts(), QList({2, 1, 0}));
        driver.chooseFilter("Misspellings");
        QCOMPARE(driver.rows(), QStringList{"a → an"});
        QCOMPARE(driver.counts(), QList({2, 0, 0}));
    }

    void narrowingIsShownAndCanBeCleared()
    {
        const TestRepository repository(sampleFiles());
        repository.write("new.md", "It is definately new.\n");
        repository.commitAll();
        const WindowDriver driver(repository.root(), {.since = "HEAD~"});
        QCOMPARE(driver.rows(), QStringList{"definately → definitely"});
        QTRY_COMPARE(driver.window.findChild<QLabel *>("title")->text(), "repository · main");
        driver.click(&driver.window, "Changed since HEAD~");
        driver.waitForScan();
        QCOMPARE(driver.rows().size(), 5);
    }

    void decisionsOutliveTheWindowAndMovedLines()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver(repository.root()).press("R A");
        repository.write("README.md", "New first line.\n\n" + repository.read("README.md"));
        QCOMPARE(WindowDriver(repository.root()).counts(), QList({2, 2, 4}));
        QVERIFY(!repository.stet({"scan"}).output.toLower().contains("recieve"));
    }

    void outsideEditsArePickedUpOnFocus()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        driver.press("R");
        QWidget editor;
        editor.show();
        driver.activate(&editor);
        repository.write("README.md", "It is definately new.\nWe recieve the data.\n");
        driver.activate(&driver.window);
        driver.waitForScan();
        QVERIFY(driver.rows().contains("definately → definitely"));
        QCOMPARE(driver.counts(), QList({3, 0, 4}));
        driver.press("Ctrl+Z");
        QCOMPARE(driver.counts(), QList({7, 0, 0}));
    }

    void alwaysAWordAndExcludeWriteFilesAndUndo()
    {
        const TestRepository repository(sampleFiles());
        const WindowDriver driver(repository.root());
        driver.press("J W");
        QTRY_COMPARE(repository.read(".stet-words.txt"), "seperate\n");
        QCOMPARE(driver.currentRow(), "happend → happened");
        QSignalSpy scans(driver.window.session(), &Session::scanFinished);
        driver.press("Right J X");
        QVERIFY(scans.wait(60'000));
        driver.waitForScan();
        QCOMPARE(repository.read(".stet.toml"), "exclude = [\"/README.md\"]\n");
        QCOMPARE(driver.counts(), QList({4, 0, 0}));
        driver.press("Ctrl+Z Ctrl+Z");
        QTRY_COMPARE_WITH_TIMEOUT(driver.counts(), QList({8, 0, 0}), 60'000);
        QCOMPARE(repository.git({"status", "--porcelain"}), "");
    }

    void aWordComesBackIfItsListCannotBeWritten()
    {
        const TestRepository repository(sampleFiles());
        const WindowDriver driver(repository.root());
        repository.write(".stet-words.txt/in-the-way", "");
        driver.press("W");
        QTRY_VERIFY(driver.banner().contains(".stet-words.txt"));
        QCOMPARE(driver.counts(), QList({8, 0, 0}));
    }

    void anAddedCorrectionFindsItsPlaces()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        driver.openDialog("C");
        driver.type("packet\tparcel");
        driver.press("Return");
        driver.waitForDialogToClose();
        QCOMPARE(driver.currentRow(), "packet → parcel");
    }

    void leftOutFilesCanBeBroughtIn()
    {
        const TestRepository repository({{"vendor/a.c", "/* We recieve it. */\n"}, {"b.md", "All is well.\n"}});
        WindowDriver driver(repository.root());
        QCOMPARE(driver.paneTitle(), "No typos found");
        const QDialog *dialog = driver.openDialog("I");
        driver.clickRow(dialog->findChild<QTreeWidget *>("leftOut"), 0);
        driver.click(dialog, "Bring In");
        driver.waitForDialogToClose();
        QCOMPARE(driver.rows(), QStringList{"recieve → receive"});
    }

    void importedFindingsAreReviewed()
    {
        const TestRepository repository(sampleFiles());
        const WindowDriver driver(repository.root(), {.imported = parseImport("README.md:3: data ==> datum\n")});
        QCOMPARE(driver.rows(), QStringList{"data → datum"});
    }

    void startPageOpensRecentAndDroppedFolders()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.outside(""));
        QVERIFY(driver.window.findChild<Banner *>()->text().contains("not a git repository"));
        QMimeData folder;
        folder.setUrls({QUrl::fromLocalFile(repository.root())});
        QDragEnterEvent enter({}, Qt::CopyAction, &folder, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &folder, {}, {});
        QApplication::sendEvent(&driver.window, &enter);
        QApplication::sendEvent(&driver.window, &drop);
        QTRY_VERIFY(driver.window.session());
        driver.press("Ctrl+W");
        QVERIFY(!driver.window.session());
        driver.press("Return");
        QTRY_VERIFY(driver.window.session());
    }

    void aScanCanBeCancelledOrFail()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver;
        driver.window.open(repository.root());
        while (driver.window.isOpening())
            QCoreApplication::processEvents();
        QCOMPARE(driver.paneTitle(), "Scanning");
        driver.press("Ctrl+.");
        QCOMPARE(driver.paneTitle(), "The scan was cancelled");
        driver.press("F5");
        driver.waitForScan();
        QCOMPARE(driver.rows().size(), 4);
        const TestRepository empty;
        driver.window.open(empty.root());
        driver.waitForScan();
        QCOMPARE(driver.paneTitle(), "The scan failed");
    }

    void settingsApplyAndTheEditorGetsThePlace()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        QDialog *dialog = driver.openDialog("Ctrl+,");
        QTest::keyClick(dialog->findChild<QComboBox *>("theme"), Qt::Key_End);
        QTest::keyClicks(dialog->findChild<QLineEdit *>("editor"), "cp {file} " + repository.outside("line{line}"));
        driver.press("Return");
        driver.waitForDialogToClose();
        QVERIFY(QApplication::palette().color(QPalette::Base).lightness() < 64);
        const int fontSize = Preferences::load().fontSize;
        driver.press("O Ctrl+=");
        QTRY_VERIFY(QFile::exists(repository.outside("line3")));
        QCOMPARE(Preferences::load().fontSize, fontSize + 1);
        QCOMPARE(Preferences::load().theme, "dark");
    }

    void settingsOfFormatOneAreRead()
    {
        QFile file(QSettings().fileName());
        QDir().mkpath(QFileInfo(file).path());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("[General]\nformatVersion=1\ntheme=dark\nlanguage=de\neditor=kate\nfontSize=14\nrecent=/a, /b\n");
        file.close();
        const Preferences stored = Preferences::load();
        QCOMPARE(QStringList({stored.theme, stored.interfaceLanguage, stored.editor}),
                 QStringList({"dark", "de", "kate"}));
        QCOMPARE(stored.fontSize, 14);
        QCOMPARE(stored.recent, QStringList({"/a", "/b"}));
    }

    void everyActionIsInAMenuAndTextStaysText()
    {
        const TestRepository repository({{"<b>a.md", "We recieve it.\n"}});
        WindowDriver driver(repository.root());
        for (const QAction *action : driver.window.findChild<ReviewActions *>()->findChildren<QAction *>()) {
            const auto isMenu = [](QObject *object) { return qobject_cast<QMenu *>(object) != nullptr; };
            QVERIFY2(!action->shortcut().isEmpty() && std::ranges::any_of(action->associatedObjects(), isMenu),
                     qPrintable(action->text()));
        }
        for (const QLabel *label : driver.window.findChildren<QLabel *>())
            QVERIFY2(label->text().isEmpty() || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        QVERIFY(driver.window.page()->model().indexOf(0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;a.md"));
        QCOMPARE(driver.openDialog("?")->windowTitle(), "Keys");
    }

    void anAcceptanceThatNoLongerCoversItsPlaceSaysWhy()
    {
        const TestRepository repository({{"a.py", "def f():\n    runing_total = 0\n    return runing_total\n"}});
        const WindowDriver driver(repository.root());
        driver.press("A");
        repository.write("a.py", "def f():\n    runing_total = 0\n    print(runing_total)\n    return runing_total\n");
        driver.press("F5");
        driver.waitForScan();
        QCOMPARE(driver.counts(), QList({1, 0, 0}));
        const auto *warning = driver.window.findChild<QLabel *>("warning");
        QVERIFY2(warning->text().contains("gained a use in a.py"), qPrintable(warning->text()));
        driver.press("A");
        QVERIFY(!warning->text().contains("gained"));
    }

    void theWindowOutlivesItsFolder()
    {
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root());
        QVERIFY(QDir().rename(repository.root(), repository.outside("moved")));
        driver.press("A J J L Esc M G S F5");
        driver.waitForScan();
        QVERIFY2(driver.banner().contains(repository.root()), qPrintable(driver.banner()));
        driver.press("W Ctrl+Alt+Z Ctrl+Return");
        QTest::qWait(200);
        if (QApplication::activeModalWidget())
            QApplication::activeModalWidget()->close();
        driver.waitForDialogToClose();
        QVERIFY(!QFile::exists(repository.root()));
        QVERIFY(QDir().rename(repository.outside("moved"), repository.root()));
        driver.press("F5");
        driver.waitForScan();
        QCOMPARE(std::ranges::fold_left(driver.counts(), 0, std::plus()), 8);
    }

    void theWindowSpeaksEachLanguageAndFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("accept");
        QTest::addColumn<QString>("keys");
        QTest::newRow("English") << "en" << "Accept" << "Keys";
        QTest::newRow("German") << "de" << "Annehmen" << "Tasten";
        QTest::newRow("Chinese") << "zh_CN" << "接受" << "快捷键";
    }

    void theWindowSpeaksEachLanguageAndFitsASmallScreen()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, accept);
        QFETCH(const QString, keys);
        const QSize screen(960, 540);
        installTranslations(language);
        const auto removeTranslations = qScopeGuard([] { qDeleteAll(qApp->findChildren<QTranslator *>()); });
        const TestRepository repository(sampleFiles());
        WindowDriver driver(repository.root(), {.paths = {"src"}});
        driver.window.resize(screen);
        driver.click(&driver.window, accept);
        QCOMPARE(driver.counts(), QList({2, 2, 0}));
        driver.press("S H");
        QCoreApplication::processEvents();
        QCOMPARE(driver.window.size(), screen);
        for (const QString key : {"?", "I", "C", "Ctrl+,", "Ctrl+Return"}) {
            QDialog *dialog = driver.openDialog(key);
            QCoreApplication::processEvents();
            QCOMPARE(dialog->size().boundedTo(screen), dialog->size());
            QVERIFY2(key != "?" || dialog->windowTitle() == keys, qPrintable(dialog->windowTitle()));
            dialog->close();
            driver.waitForDialogToClose();
        }
    }
};

STET_TEST(ReviewTest)
#include "reviewtest.moc"
