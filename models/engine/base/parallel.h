#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace stet {

/// All cores, or STET_THREADS.
unsigned workerCount();

/// Calls work(index, worker) for each index below count. Each worker sees its indexes in rising
/// order. Throws Cancelled after a stop, and rethrows the first exception of any worker.
void parallelFor(std::size_t count, const std::stop_token &stop,
                 const std::function<void(std::size_t, unsigned)> &work);

} // namespace stet
