#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace stet {

/// The number of threads for parallel work: one for each core, unless the environment variable STET_THREADS sets it.
unsigned workerCount();

/// Calls `work(index, worker)` for each index below `count`, on up to workerCount() threads. Worker 0 is the calling
/// thread, and each worker sees its indexes in rising order. Throws Cancelled after a stop, and rethrows the first
/// exception of any worker.
void parallelFor(std::size_t count, const std::stop_token &stop,
                 const std::function<void(std::size_t, unsigned)> &work);

} // namespace stet
