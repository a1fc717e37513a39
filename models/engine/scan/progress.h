#pragma once

#include "engine/base/parallel.h"

#include <QString>

namespace stet {

struct ScanProgress {
    enum Phase : std::uint8_t { Counting, Judging, Locating, FindingNames };
    Phase phase = Counting;
    std::size_t done = 0;
    std::size_t total = 0;

    QString activity() const;
};

/// How the passes of a scan tell how far they are, and learn that they are to stop.
struct Progress {
    /// As parallelFor. Reports on the calling thread.
    void forEach(ScanProgress::Phase phase, std::size_t count, auto work) const
    {
        parallelFor(count, stop, [&](std::size_t index, unsigned worker) {
            work(index, worker);
            if (worker == 0)
                report({phase, index, count});
        });
    }

    std::stop_token stop;
    std::function<void(ScanProgress)> report;
};

} // namespace stet
