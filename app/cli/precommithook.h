#pragma once

#include "engine/scan/scanresult.h"

namespace stet {

/// Narrows the options to what the pre-commit framework asks for, by the files that it names and by its variables.
/// Returns false if that is nothing. Throws Error.
bool narrowToPreCommitRun(ScanOptions &options, const Repository &repository, QStringList files);

} // namespace stet
