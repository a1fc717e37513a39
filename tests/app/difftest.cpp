#include "support/diffdriver.h"
#include "widgets/theme.h"

#include <QAccessible>
#include <QFontDatabase>
#include <QScrollBar>

using namespace stet;

namespace {

const QSize small(960, 540);

/// So that a stroke is wide enough to have pixels of its full colour.
void useLargeFont(DiffView &view)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(26);
    view.setCodeFont(font);
}

/// The letters alone: without the underline, and the edges that a neighbour's tint may reach.
QImage lettersAt(const QImage &picture, const QRect &rect) { return picture.copy(rect.adjusted(2, 1, -2, -4)); }

qreal contrastIn(const QImage &letters)
{
    std::map<QRgb, int> counts;
    for (int y = 0; y < letters.height(); ++y) {
        for (int x = 0; x < letters.width(); ++x)
            ++counts[letters.pixel(x, y)];
    }
    const QRgb background = std::ranges::max_element(counts, {}, [](auto &entry) { return entry.second; })->first;
    return std::ranges::max(std::views::keys(counts)
                            | std::views::transform([&](QRgb ink) { return contrastOf(ink, background); }));
}

/// How many pixels are ink in one picture and not in the other, in the light theme.
int differenceOf(const QImage &one, const QImage &other)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const auto [dark, light] = std::minmax({qGray(one.pixel(x, y)), qGray(other.pixel(x, y))});
            count += int(dark < 70 && light > 140);
        }
    }
    return count;
}

QStringList &announcements()
{
    static QStringList said;
    return said;
}

} // namespace

/// What the diff shows, to the eye and to a screen reader.
class DiffTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void longLinesWrapAndTheSidesStayLevel()
    {
        const QByteArray filler = QByteArray("The list holds all of the values that were read. ").repeated(8);
        const TestRepository repository({{"a.md", "# Title\n\n" + filler + "We recieve it.\n\nThe end.\n"}});
        const DiffWindow driver(repository);
        driver.press("Right J");
        QVERIFY(!driver.diff.layout.grid().isUnified);
        QCOMPARE(driver.diff.lines(Before)[2], "3 " + filler + "We recieve it.");
        QCOMPARE(driver.diff.lines(After),
                 QStringList({"1 # Title", "2 ", "3 " + filler + "We receive it.", "4 ", "5 The end."}));
        const QRect fix = driver.diff.rectOf("receive");
        QVERIFY(fix.top() > driver.diff.rectOf("The list").top() && driver.diff.view.viewport()->rect().contains(fix));
        QCOMPARE(driver.diff.rectOf("The end", Before).top(), driver.diff.rectOf("The end", After).top());
    }

    void aNarrowWindowOrAKeyUnifiesTheSides()
    {
        const TestRepository repository(sampleFiles());
        const DiffWindow driver(repository, small);
        QCOMPARE(driver.diff.rectOf("recieve", Before).left(), driver.diff.rectOf("receive").left());
        QVERIFY(driver.diff.rectOf("recieve", Before).top() < driver.diff.rectOf("receive").top());
        driver.press("D");
        QCOMPARE(driver.diff.rectOf("recieve", Before).top(), driver.diff.rectOf("receive").top());
    }

    void theUnifiedViewShowsAParagraphOnce()
    {
        const QByteArray filler = QByteArray("The list holds all of the values that were read. ").repeated(8);
        const TestRepository repository({{"a.md", filler + "We recieve it. " + filler + "The end.\n"}});
        const DiffWindow driver(repository, small);
        QCOMPARE(driver.diff.lines(After), QStringList{"1 " + filler + "We receive it. " + filler + "The end."});
        QCOMPARE(driver.diff.rectOf("recieve", Before).bottom() + 1, driver.diff.rectOf("receive").top());
        QVERIFY(driver.diff.rectOf("The end", Before).isNull());
    }

    void theRightSideIsPaintedWithTheFix()
    {
        const TestRepository repository({{"a.md", "We recieve it.\nWe receive that.\n"}});
        const DiffWindow driver(repository);
        useLargeFont(driver.diff.view);
        driver.press("D");
        if (driver.diff.layout.grid().isUnified)
            driver.press("D");
        const QImage picture = driver.diff.picture();
        const QPoint nextLine(0, driver.diff.layout.grid().screenLineHeight);
        const QRect before = driver.diff.rectOf("recieve", Before);
        const QRect after = driver.diff.rectOf("receive");
        const auto differenceToNextLine = [&](const QRect &word) {
            return differenceOf(lettersAt(picture, word), lettersAt(picture, word.translated(nextLine)));
        };
        QVERIFY(differenceToNextLine(before) > 30);
        QCOMPARE(differenceToNextLine(after), 0);

        const auto tintAt = [&](const QRect &word, int letter) {
            return picture.pixelColor(word.left() + word.width() * (2 * letter + 1) / 14, word.top() + 1);
        };
        QVERIFY(tintAt(before, 3).red() > tintAt(before, 3).green() + 40);
        QVERIFY(tintAt(after, 3).green() > tintAt(after, 3).red() + 20);
        QVERIFY(tintAt(after, 3).lightness() < tintAt(after, 0).lightness());
        QVERIFY(tintAt(after, 0).lightness() < tintAt(after, -2).lightness());
    }

    void allTextHasContrast_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("light") << "light";
        QTest::newRow("dark") << "dark";
    }

    void allTextHasContrast()
    {
        QFETCH(const QString, theme);
        Preferences{.theme = theme}.save();
        const TestRepository repository({{"a.c",
                                          "#include <stdio.h>\n/* We recieve the seperate lists. */\n"
                                          "static int n = 42; // Here we recieve one.\n"
                                          "void f(void) { if (n) puts(\"We recieve it %d\\n\"); }\n"}});
        const DiffWindow driver(repository);
        QCOMPARE(Colours().isDark, theme == "dark");
        useLargeFont(driver.diff.view);
        const DiffLayout::Position last = driver.diff.screenLines().back();
        QTRY_VERIFY_WITH_TIMEOUT(!driver.diff.layout.shaped(last.row).file->colours.empty(), 60'000);
        const QImage picture = driver.diff.picture();
        const DiffGrid &grid = driver.diff.layout.grid();
        std::set<int> contrasts;
        for (int y = 0; const DiffLayout::Position position : driver.diff.screenLines()) {
            const ShapedRow &row = driver.diff.layout.shaped(position.row);
            const ScreenLine &screenLine = driver.diff.layout.screenLine(position);
            for (const DiffSide side : {Before, After}) {
                if (screenLine.kind != ScreenLine::Text || screenLine.segments[side] < 0)
                    continue;
                for (const Cell &cell : row.wrapped(side).segment(screenLine.segments[side])) {
                    const QRect rect = grid.rectOf(row, screenLine, side, {cell.offset, cell.offset + 1}, y)->toRect();
                    const qreal contrast = cell.kind == Cell::Blank ? 21 : contrastIn(lettersAt(picture, rect));
                    QVERIFY2(
                        contrast >= 4.5,
                        qPrintable(
                            QString("%1 at %2 of %3").arg(contrast).arg(cell.offset).arg(toQString(row.text(side)))));
                    contrasts.insert(int(contrast));
                }
            }
            y += grid.screenLineHeight;
        }
        QVERIFY2(contrasts.size() > 4, "the syntax has no colours");
        QVERIFY(contrastIn(lettersAt(picture, driver.diff.rectOf("lists"))) > 10);
    }

    void aLineThatHeadLacksIsMarked()
    {
        const TestRepository repository({{"a.md", "We recieve it.\n"}});
        repository.write("a.md", "We recieve it.\nThey recieve more.\n");
        const DiffWindow driver(repository);
        QCOMPARE(driver.diff.notes().size(), 1);
        QVERIFY(driver.diff.notes().first().contains("not in HEAD"));
        QVERIFY(!driver.diff.layout.shaped(1).isUncommitted && driver.diff.layout.shaped(2).isUncommitted);
    }

    void aClickOnAWarningShowsItsEvidence()
    {
        const QByteArray gap = QByteArray("    print(1)\n").repeated(60);
        const TestRepository repository(
            {{"a.py", "def f():\n    running_total = 1\n" + gap + "    runing_total = 0\n    return runing_total\n"}});
        const DiffWindow driver(repository);
        driver.press("Right J");
        QVERIFY2(driver.label("warning").contains("a.py:2"), qPrintable(driver.label("warning")));
        QVERIFY(!driver.diff.lines(Before).contains("2     running_total = 1"));
        QTest::mouseClick(driver.window.findChild<QLabel *>("warning"), Qt::LeftButton);
        QVERIFY(driver.diff.lines(Before).contains("2     running_total = 1"));
        QVERIFY(driver.diff.layout.shaped(driver.diff.view.currentRow()).line.isEvidence);
    }

    void theFilesNameStaysInViewAndOpensIt()
    {
        QByteArray text;
        for (int line = 0; line < 100; ++line)
            text += "We recieve it, and " + QByteArray::number(line) + " more.\n\n";
        const TestRepository repository({{"a.md", text}});
        Preferences{.editor = "cp {file} " + repository.outside("opened")}.save();
        const DiffWindow driver(repository);
        const QRect top = driver.diff.layout.grid().whole(0);
        const QImage name = driver.diff.picture().copy(top);
        driver.diff.view.verticalScrollBar()->setValue(100);
        QVERIFY(!driver.diff.lines(After).contains("3 We receive it, and 1 more."));
        QCOMPARE(driver.diff.picture().copy(top), name);
        driver.diff.click(top.center());
        QTRY_VERIFY(QFile::exists(repository.outside("opened")));
    }

    void moreContextIsOneKeyAway()
    {
        const QByteArray lines = QByteArray("All is well.\n").repeated(30);
        const TestRepository repository({{"a.md", lines + "We recieve it.\n" + lines}});
        const DiffWindow driver(repository);
        const qsizetype before = driver.diff.lines(After).size();
        driver.press("M");
        QCOMPARE(driver.diff.lines(After).size(), before + 10);
        driver.press("Shift+M");
        QCOMPARE(driver.diff.lines(After).size(), before);
    }

    void controlAndDirectionCharactersAreEscaped()
    {
        const TestRepository repository({{"a\u202e\x1b.md", "We recieve \u202eit\x1b[2J now.\n"}});
        DiffWindow driver(repository);
        driver.press("Right J S");
        QCOMPARE(driver.diff.lines(After).first(), R"(1 We receive \u202eit\x1b[2J now.)");
        driver.window.page()->banner().announce(Banner::Tone::Bad, u8"Cannot read a\u202e\x1b.md");
        driver.press("A");
        const QDialog *dialog = driver.openDialog("Ctrl+Return");
        QTRY_VERIFY(!DiffDriver(dialog).lines(After).isEmpty());
        const std::function<void(QAccessibleInterface *)> check = [&](QAccessibleInterface *part) {
            const QString text = part->text(QAccessible::Name) + part->text(QAccessible::Description);
            QVERIFY2(!text.contains(u'\u202e') && !text.contains('\x1b'), qPrintable(text));
            for (int i = 0; i < part->childCount(); ++i) {
                if (QAccessibleInterface *child = part->child(i))
                    check(child);
            }
        };
        check(QAccessible::queryAccessibleInterface(&driver.window));
        check(QAccessible::queryAccessibleInterface(QApplication::activeModalWidget()));
    }

    void aScreenReaderGetsTheRowsAndEachDecision()
    {
        const TestRepository repository({{"a.md", "We recieve it.\nKeep them seperate.\nThey recieve it.\n"}});
        const DiffWindow driver(repository);
        driver.diff.screenLines();
        const QAccessibleInterface *diff = QAccessible::queryAccessibleInterface(&driver.diff.view);
        QCOMPARE(diff->role(), QAccessible::List);
        QCOMPARE(diff->child(0)->text(QAccessible::Name), "a.md");
        QCOMPARE(diff->child(1)->text(QAccessible::Name), "Line 1: We receive it. “recieve” to “receive”: Undecided.");
        QCOMPARE(diff->child(1)->text(QAccessible::Description), "Was: We recieve it.");
        QVERIFY(diff->child(2)->rect().contains(
            driver.diff.view.viewport()->mapToGlobal(driver.diff.rectOf("Keep").center())));

        announcements().clear();
        const auto former = QAccessible::installUpdateHandler([](QAccessibleEvent *event) {
            if (event->type() == QAccessible::Announcement)
                announcements() << static_cast<QAccessibleAnnouncementEvent *>(event)->message();
        });
        driver.press("F");
        QVERIFY(diff->child(2)->state().focused);
        driver.press("R Esc A Ctrl+Z");
        QAccessible::installUpdateHandler(former);
        QCOMPARE(announcements(),
                 QStringList(
                     {"Rejected 1 fix(es).", "Accepted 2 fix(es).", "Everything shown is decided.", "Undone: Accept"}));
        QVERIFY(diff->child(2)->text(QAccessible::Name).endsWith("Rejected."));
    }

    void eachStateHasAShapeOfItsOwn()
    {
        QList<QImage> shapes;
        for (int status = 0; status <= int(Status::Mixed); ++status) {
            const QImage shape = iconOf(Status(status)).pixmap(16).toImage().convertToFormat(QImage::Format_Alpha8);
            QVERIFY(!shapes.contains(shape));
            shapes << shape;
        }
    }

    void foldsOpenOnAClick()
    {
        const TestRepository repository({{"a.md", QByteArray("Some text.\n").repeated(50) + "We recieve it.\n"}});
        const DiffWindow driver(repository);
        driver.press("Right J");
        driver.diff.view.verticalScrollBar()->setValue(0);
        driver.diff.screenLines();
        const DiffLayout &layout = driver.diff.layout;
        QCOMPARE(layout.rows()[1].kind, DiffRow::Fold);
        QCOMPARE(layout.rows()[1].count, 40);
        const int others = layout.rows().count() - 1;
        driver.diff.click(layout.grid().whole(layout.grid().screenLineHeight).center());
        QCOMPARE(layout.rows().count(), others + 40);
    }
};

STET_TEST(DiffTest)
#include "difftest.moc"
