// Times what the window asks of a Scanner, and prints it as JSON. Edits one file and restores it, and
// makes one commit and undoes it.
#include "engine/commit/commit.h"
#include "engine/error.h"
#include "engine/scan/scanner.h"
#include "engine/text/files.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>

#include <iostream>
#include <thread>

using namespace stet;

namespace {

const ScanOptions asInWindow{.lowest = Confidence::Possible};

double secondsOf(const QElapsedTimer &timer) { return double(timer.nsecsElapsed()) / 1e9; }

double timeScan(Scanner &scanner, const Scanner::Observer &observer = {})
{
    QElapsedTimer timer;
    timer.start();
    const ScanResult result = scanner.scan({}, observer);
    return secondsOf(timer);
}

double timeScanAfterCommit(Scanner &scanner, std::size_t fixCount)
{
    Batch batch{.message = "Fix typos"};
    for (const Finding &finding : scanner.scan().findings) {
        if (finding.isSafe() && batch.fixes.size() < fixCount)
            batch.fixes.push_back(Fix::of(finding, finding.suggestions[0]));
    }
    commit(scanner.repository(), {.parts = {batch}, .skipsHooks = true});
    const double seconds = timeScan(scanner);
    undoLastBatch(scanner.repository());
    return seconds;
}

/// From a stop, asked for by another thread this far into a first scan, to its return. Nothing if the
/// scan was done before.
std::optional<double> timeCancel(const QString &folder, double delay)
{
    Scanner scanner(folder, asInWindow);
    std::stop_source source;
    QElapsedTimer timer;
    std::jthread asker([&] {
        std::this_thread::sleep_for(std::chrono::duration<double>(delay));
        timer.start();
        source.request_stop();
    });
    try {
        scanner.scan(source.get_token(), {});
    } catch (const Cancelled &) {
        return secondsOf(timer);
    }
    return source.stop_requested() ? std::optional(secondsOf(timer)) : std::nullopt;
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 4)
        throw Error("usage: stet-scan-benchmark REPOSITORY C_FILE_TO_EDIT CANCELS");
    QJsonObject figures;
    {
        Scanner scanner(arguments[1], asInWindow);
        QElapsedTimer timer;
        timer.start();
        QJsonObject phases;
        const auto notePhase = [&, last = -1](ScanProgress progress) mutable {
            if (std::exchange(last, progress.phase) != progress.phase)
                phases[progress.activity()] = secondsOf(timer);
        };
        figures["scan"]
            = timeScan(scanner, {notePhase, [&](const ScanResult &) { figures["preview"] = secondsOf(timer); }});
        figures["phaseStarts"] = phases;
        figures["rescanAfterCommit"] = timeScanAfterCommit(scanner, 100);
        // Takes in the undo, so that the next rescan sees one edit alone.
        scanner.scan();

        const std::string path = scanner.repository().pathOf(arguments[2].toStdString());
        const FileContent original = readFile(path);
        if (!original.wasRead())
            throw Error("Cannot read " + arguments[2]);
        const auto restorer = qScopeGuard([&] { replaceFile(path, original.bytes); });
        replaceFile(path, original.bytes + "\n/* We recieve one more line. */\n");
        figures["rescan"] = timeScan(scanner);
        replaceFile(path, original.bytes + "\nint recieve_benchmark_marker;\n");
        figures["rescanWithNewName"] = timeScan(scanner);
    }
    const int cancels = arguments[3].toInt();
    QJsonObject waits;
    for (int i = 0; i < cancels; ++i) {
        const double delay = figures["scan"].toDouble() * (i + 0.5) / cancels;
        if (const std::optional<double> wait = timeCancel(arguments[1], delay))
            waits[QString::number(delay, 'f', 2)] = *wait;
    }
    figures["cancels"] = waits;
    std::cout << QJsonDocument(figures).toJson().toStdString();
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 2;
}
