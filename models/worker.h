#pragma once

#include "engine/base/error.h"

#include <QThreadPool>

#include <stop_token>

namespace stet {

/// Runs jobs off the GUI thread, one after the other, and hands back what they return or throw.
/// Waits for the job in progress when destroyed, so it should be its owner's last member.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker()
    {
        m_thread.setMaxThreadCount(1);
        m_thread.setExpiryTimeout(-1);
    }
    ~Worker() override
    {
        cancel();
        wait();
    }

    /// Runs `work(stop)` on the worker's thread, and then `onDone(result)` on the owner's. If the work throws, `failed`
    /// or `cancelled` is emitted instead.
    void run(auto work, auto onDone)
    {
        m_thread.start([this, work = std::move(work), onDone = std::move(onDone), stop = m_stop.get_token()]() mutable {
            try {
                auto result = std::make_shared<decltype(work(stop))>(work(stop));
                post([onDone, result = std::move(result)] { onDone(std::move(*result)); });
            } catch (const Cancelled &) {
                post([this] { Q_EMIT cancelled(); });
            } catch (const std::exception &error) {
                post([this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); });
            }
        });
    }

    /// Queues a call of the function on the owner's thread. Jobs may call this.
    void post(std::function<void()> function)
    {
        QMetaObject::invokeMethod(this, std::move(function), Qt::QueuedConnection);
    }

    /// Asks the jobs started so far to stop.
    void cancel() { std::exchange(m_stop, {}).request_stop(); }
    /// Calls back once the jobs started so far have ended, so that an owner can be deleted without blocking.
    void whenIdle(std::function<void()> then)
    {
        run([](const std::stop_token &) { return true; }, [then = std::move(then)](bool) { then(); });
    }
    void wait() { m_thread.waitForDone(); }

Q_SIGNALS:
    void failed(const QString &message);
    void cancelled();

private:
    std::stop_source m_stop;
    QThreadPool m_thread;
};

} // namespace stet
