#pragma once

#include "engine/commit/batch.h"
#include "engine/scan/scanresult.h"

namespace stet {

/// Returns the notice that a plain `stet fix` ends with: how many findings its batch of safe fixes leaves, why, and
/// which option would fix them. Empty if it leaves none.
QString describeUnfixedFindings(const ScanResult &scan, const Batch &taken);

} // namespace stet
