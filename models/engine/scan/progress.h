#pragma once

#include "engine/base/parallel.h"

#include <QString>

namespace stet {

/// How far a scan has come in its current phase.
struct ScanProgress {
    enum Phase : std::uint8_t { Counting, Judging, Locating, FindingNames };
    Phase phase = Counting;
    std::size_t done = 0;
    std::size_t total = 0;

    /// The translated name of the phase.
    QString activity() const;
};

/// Lets the steps of a scan report their progress, and learn that they are to stop.
struct Progress {
    /// Does what parallelFor does, and reports the progress on the calling thread.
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
