// Times the real window on a made-up repository with 200,000 findings and a file of 50,000 lines.

#include "diffview.h"
#include "support/windowdriver.h"

#include <QElapsedTimer>
#include <QTimer>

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
            text += "/* This is the " + words[pick] + " of the value that we return. */\nint get"
                + QByteArray::number(made) + "(int value)\n{\n\treturn value + 1;\n}\n";
        }
        result.emplace_back(
            "part" + std::to_string(result.size() % 40) + "/file" + std::to_string(result.size()) + ".c", text);
    }
    return result;
}

/// Milliseconds from the key to the repainted window.
double timeKey(const WindowDriver &driver, const QString &key)
{
    QElapsedTimer timer;
    timer.start();
    driver.press(key);
    QCoreApplication::processEvents();
    return double(timer.nsecsElapsed()) / 1e6;
}

void report(const char *what, std::vector<double> times)
{
    std::ranges::sort(times);
    std::cout << QString::asprintf("%-34s median %6.1f ms   99th percentile %6.1f ms\n", what, times[times.size() / 2],
                                   times[times.size() * 99 / 100])
                     .toStdString();
}

void timeKeys(const WindowDriver &driver, const char *what, const QString &keys, int rounds, int pause)
{
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        for (const QString &key : keys.split(' ')) {
            times.push_back(timeKey(driver, key));
            QTest::qWait(pause);
        }
    }
    report(what, times);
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

} // namespace

int main(int argc, char **argv)
try {
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    WindowDriver::forgetSettings();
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
    timeKeys(driver, "next word", "J", 200, 25);
    driver.press("Home");
    timeKeys(driver, "accept or reject a word", "A R", 100, 25);
    timeStalls("a commit", [&] { driver.commit(); });
    driver.press("G Home Right J Right J");
    timeKeys(driver, "next place in the long file", "J", 200, 25);
    timeKeys(driver, "regroup", "G", 9, 100);
    driver.press("/");
    timeKeys(driver, "filter, and clear it", "E R Backspace Backspace", 3, 100);
    driver.press("Return");
    timeKeys(driver, "accept all, and undo it", "Ctrl+Shift+A Ctrl+Z", 3, 3000);
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
