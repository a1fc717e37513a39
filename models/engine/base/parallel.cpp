#include "engine/base/parallel.h"

#include "engine/base/error.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace stet {

unsigned workerCount()
{
    constexpr int mostWorkers = 64;
    const int asked = qEnvironmentVariableIntValue("STET_THREADS");
    return unsigned(std::clamp(asked > 0 ? asked : QThread::idealThreadCount(), 1, mostWorkers));
}

void parallelFor(std::size_t count, const std::stop_token &stop, const std::function<void(std::size_t, unsigned)> &work)
{
    std::atomic<std::size_t> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto runWorker = [&](unsigned worker) {
        try {
            for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++)
                work(index, worker);
        } catch (...) {
            next = count;
            if (!failed.test_and_set())
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> threads;
        for (unsigned worker = 1; worker < std::min<std::size_t>(workerCount(), count); ++worker)
            threads.emplace_back(runWorker, worker);
        runWorker(0);
    }
    if (failure)
        std::rethrow_exception(failure);
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace stet
