// Times the preview of a first scan and its answer to a stop, as the window asks for them, and prints JSON.
#include "engine/base/error.h"
#include "engine/scan/scanner.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>
#include <thread>

using namespace stet;

namespace {

const ScanOptions asInWindow{.lowest = Confidence::Possible, .usesCache = false};

double secondsOf(const QElapsedTimer &timer) { return double(timer.nsecsElapsed()) / 1e9; }

QJsonObject timeScan(const QString &folder)
{
    QJsonObject figures;
    Scanner scanner(folder, asInWindow);
    QElapsedTimer timer;
    timer.start();
    scanner.scan({}, {.onPreview = [&](const ScanResult &) { figures["preview"] = secondsOf(timer); }});
    figures["scan"] = secondsOf(timer);
    return figures;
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
    if (arguments.size() != 3)
        throw Error("usage: stet-scan-benchmark REPOSITORY CANCELS");
    QJsonObject figures = timeScan(arguments[1]);
    const int cancels = arguments[2].toInt();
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
