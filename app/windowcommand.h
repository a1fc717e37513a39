#pragma once

namespace stet {

/// Reads the arguments that open the window, and runs it. Throws Error.
int windowCommand(int &argc, char **argv);

} // namespace stet
