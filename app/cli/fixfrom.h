#pragma once

#include "cli/commands.h"
#include "engine/commit/request.h"

namespace stet {

/// Runs `stet fix --from REV`, which takes from somebody else's branch the spelling fixes and renames that need no
/// reading. `request` and `splitting` come from the other options. Throws Error.
ExitStatus fixFromBranch(const QCommandLineParser &parser, CommitRequest request, Split splitting);

} // namespace stet
