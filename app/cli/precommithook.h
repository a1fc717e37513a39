#pragma once

#include "engine/scan/scanresult.h"

namespace stet {

/// Implements --pre-commit: narrows the scan to what the pre-commit framework asks for, through the files that it
/// passes and its environment variables. Returns false if there is nothing to scan. Throws Error.
bool narrowToPreCommitRun(ScanOptions &options, const Repository &repository, QStringList files);

} // namespace stet
