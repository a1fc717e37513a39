#pragma once

#include "engine/commit/batch.h"
#include "engine/scan/scanresult.h"

namespace stet {

/// How many findings a batch of safe fixes leaves, why, and how to take them. Empty if it leaves none.
QString accountOfLeft(const ScanResult &scan, const Batch &taken);

} // namespace stet
