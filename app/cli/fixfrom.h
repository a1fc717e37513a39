#pragma once

#include "cli/commands.h"
#include "engine/commit/request.h"

namespace stet {

/// `stet fix --from REV`, with the request that the other options make. Throws Error.
ExitStatus fixFromBranch(const QCommandLineParser &parser, CommitRequest request, Split how);

} // namespace stet
