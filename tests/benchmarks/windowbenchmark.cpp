// Times the real window on a made-up repository with 200,000 findings, a file of 50,000 lines, and one whose lines
// are as long as Stet checks. Given a repository, it only opens that one, and ends once a key has worked after the
// scan; or with --first-words, as soon as one has.

#include "engine/base/limits.h"
#include "support/windowdriver.h"
#include "widgets/diff/diffview.h"

#include <QElapsedTimer>
#include <QTimer>

#include <ctime>
#include <iostream>

using namespace stet;

namespace {

constexpr int findingCount = 200'000;

/// Real misspellings, from the list that Stet was built with.
std::vector<QByteArray> misspellings()
{
    QFile list(STET_MISSPELLINGS);
    if (!list.open(QIODevice::ReadOnly))
        throw Error(list.errorString());
    std::vector<QByteArray> words;
    for (int row = 0; !list.atEnd(); ++row) {
        const QByteArray line = list.readLine();
        const QByteArray word = line.left(line.indexOf("->"));
        if (row % 8 == 0 && word.size() >= 8 && !line.contains(',') && std::ranges::all_of(word, isLower))
            words.push_back(word);
    }
    return words;
}

TestRepository::Files files()
{
    const std::vector<QByteArray> words = misspellings();
    TestRepository::Files result;
    for (int made = 0; made < findingCount;) {
        QByteArray text;
        for (const int end = made + (made == 0 ? 10'000 : 100); made < end; ++made) {
            // A few words are frequent, as in real repositories.
            const auto pick = std::size_t(made) * 7919 % (made % 4 == 0 ? 50 : words.size());
            // A third of the lines have identical twins, and fold.
            const QByteArray number = made % 3 == 0 ? QByteArray() : ' ' + QByteArray::number(made);
            text += "/* This is the " + words[pick] + " of the value" + number + " that we return. */\nint get"
                + QByteArray::number(made) + "(int value)\n{\n\treturn value + 1;\n}\n";
        }
        result.emplace_back(
            "part" + std::to_string(result.size() % 40) + "/file" + std::to_string(result.size()) + ".c", text);
    }
    QByteArray longLines;
    for (std::size_t line = 0, pick = 0; line < 10; ++line) {
        QByteArray text;
        while (text.size() < qsizetype(maxLineLength))
            text += "This is the " + words[pick++] + " of the value that we return."
                + QByteArray(" All is well.").repeated(70) + ' ';
        longLines += text.first(maxLineLength) + "\n\n";
    }
    result.emplace_back("paragraphs.md", longLines);
    return result;
}

/// In milliseconds. On a busy machine, only the processor time of the window's thread says much.
struct Time {
    double elapsed = 0;
    double onThread = 0;
};

double threadTime()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

/// From the key to the repainted window, with the files in view read.
Time timeKey(const WindowDriver &driver, const QString &key)
{
    QElapsedTimer timer;
    timer.start();
    const double start = threadTime();
    driver.press(key);
    while (!driver.window.page()->diff().rowLayout().isComplete())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    return {double(timer.nsecsElapsed()) / 1e6, threadTime() - start};
}

void report(const QString &what, std::vector<Time> times)
{
    std::cout << what.leftJustified(36).toStdString();
    for (const auto &[name, measure] : {std::pair{"elapsed", &Time::elapsed}, {"on the thread", &Time::onThread}}) {
        std::ranges::sort(times, {}, measure);
        std::cout << QString::asprintf("  %s: median %5.1f ms, 99%% %5.1f ms", name, times[times.size() / 2].*measure,
                                       times[times.size() * 99 / 100].*measure)
                         .toStdString();
    }
    std::cout << '\n';
}

void timeKeys(const WindowDriver &driver, const QString &what, const QString &keys, int rounds, int pause)
{
    std::vector<Time> times;
    for (int round = 0; round < rounds; ++round) {
        for (const QString &key : keys.split(' ')) {
            times.push_back(timeKey(driver, key));
            QTest::qWait(pause);
        }
    }
    report(what, times);
}

void timePlaces(const WindowDriver &driver, const QString &what, const QString &path, int moves)
{
    WindowDriver::press("/ Ctrl+A");
    WindowDriver::type(path);
    WindowDriver::press("Return Home Right J Right J");
    const QModelIndex first = driver.window.page()->queue().currentIndex();
    timeKeys(driver, what, "J", moves, 25);
    if (const QModelIndex last = driver.window.page()->queue().currentIndex(); last.row() != first.row() + moves)
        throw Error(QString("The keys went from row %1 to row %2, %3.")
                        .arg(first.row())
                        .arg(last.row())
                        .arg(driver.currentRow()));
}

/// How long the event loop stood still at most while the work ran.
void timeStalls(const char *what, const std::function<void()> &work)
{
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
    sinceTick.start();
    ticker.start(1);
    work();
    std::cout << "longest pause during " << what << ": " << std::max(longest, sinceTick.elapsed()) << " ms\n";
}

void openUntilKeysWork(const QString &folder, bool waitsForScan)
{
    WindowDriver driver;
    driver.window.open(folder);
    const auto queue = [&]() -> const QueueView & { return driver.window.page()->queue(); };
    if (waitsForScan)
        driver.waitForScan();
    WindowDriver::waitFor([&] { return driver.window.page() && queue().currentIndex().isValid(); }, "no word shows");
    const QModelIndex first = queue().currentIndex();
    timeKey(driver, "J");
    if (queue().currentIndex() == first)
        throw Error("The key did not move the selection.");
    std::quick_exit(0);
}

} // namespace

int main(int argc, char **argv)
try {
    QCoreApplication::addLibraryPath(qEnvironmentVariable("STET_QT_PLUGINS"));
    const QApplication application(argc, argv);
    WindowDriver::forgetSettings();
    if (const QStringList arguments = QApplication::arguments(); arguments.size() > 1)
        openUntilKeysWork(arguments[1], !arguments.contains("--first-words"));
    const TestRepository repository(files());
    WindowDriver driver;
    driver.window.resize(1920, 1080);
    timeStalls("the scan", [&] {
        driver.window.open(repository.root());
        driver.waitForScan();
    });
    driver.press("Ctrl+Shift+F Home");
    std::cout << driver.counts()[0] << " findings in " << driver.rows().size() << " words, at " << driver.window.width()
              << 'x' << driver.window.height() << '\n';
    const auto inBothViews = [&](const std::function<void(const QString &view)> &work) {
        for (const char *view : {"diff: ", "list: "}) {
            work(view);
            driver.press("T");
        }
    };
    inBothViews([&](const QString &view) {
        driver.press("Home");
        timeKeys(driver, view + "next word", "J", 200, 25);
        driver.press("Home");
        timeKeys(driver, view + "accept or reject a word", "A R", 100, 25);
        // So that the other view has the same words to decide.
        for (int step = 0; view.startsWith("diff") && step < 200; ++step)
            driver.press("Ctrl+Z");
        QTest::qWait(3000);
    });
    timeStalls("a commit", [&] { driver.commit(); });
    driver.press("G");
    inBothViews([&](const QString &view) {
        timePlaces(driver, view + "next place in the long file", "part0/file0.c", 200);
        timePlaces(driver, view + "next place in the long lines", "paragraphs.md", 30);
    });
    driver.press("/ Esc");
    timeKeys(driver, "regroup", "G", 11, 100);
    driver.press("/");
    timeKeys(driver, "filter, and clear it", "E R Backspace Backspace", 3, 100);
    driver.press("Return");
    timeKeys(driver, "accept all, and undo it", "Ctrl+Shift+A Ctrl+Z", 3, 3000);
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
