#pragma once

namespace stet {

/// Runs `stet` without a subcommand: parses the arguments, opens the window, and returns the exit status once it is
/// closed. Throws Error.
int windowCommand(int &argc, char **argv);

} // namespace stet
