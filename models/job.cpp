#include "models/job.h"

#include <QDeadlineTimer>

namespace stet {

void Job::watch(const Worker &worker)
{
    connect(&worker, &Worker::failed, this, [this](const QString &message) { Q_EMIT failed(message); });
    connect(&worker, &Worker::cancelled, this, &Job::cancelled);
}

CommitObserver Job::observerOn(Worker &worker, const std::stop_token &stop)
{
    static constexpr int millisecondsBetweenReports = 40;
    const auto postUnlessStopped = [&worker, stop](const std::function<void()> &emitSignal) {
        worker.post([stop, emitSignal] {
            if (!stop.stop_requested())
                emitSignal();
        });
    };
    CommitObserver observer{.stop = stop};
    observer.onStep
        = [this, postUnlessStopped](const QString &step) { postUnlessStopped([this, step] { Q_EMIT stepped(step); }); };
    observer.onOutput = [this, postUnlessStopped](const QString &output) {
        postUnlessStopped([this, output] { Q_EMIT printed(printableLines(output)); });
    };
    observer.onProgress = [this, postUnlessStopped,
                           nextReport = std::make_shared<QDeadlineTimer>(0)](std::size_t done, std::size_t total) {
        if (!nextReport->hasExpired())
            return;
        nextReport->setRemainingTime(millisecondsBetweenReports);
        postUnlessStopped([this, done, total] { Q_EMIT progressed(int(done), int(total)); });
    };
    return observer;
}

} // namespace stet
