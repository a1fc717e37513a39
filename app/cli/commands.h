#pragma once

#include "engine/decisions/store.h"

namespace stet {

enum ExitStatus : std::uint8_t { Done = 0, HasFindings = 1, Failed = 2 };

// Each takes the arguments from the command's name on, and throws Error.
ExitStatus scanCommand(const QStringList &arguments);
ExitStatus fixCommand(const QStringList &arguments);
ExitStatus undoCommand(const QStringList &arguments);

/// Scans with progress and notices on standard error. With decisions, what was rejected is dropped,
/// and what another branch has fixed gets a warning.
ScanResult scanAndReport(const Repository &repository, ScanOptions options, bool usesDecisions);

} // namespace stet
