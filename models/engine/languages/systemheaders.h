#pragma once

#include "engine/languages/project.h"
#include "engine/text/place.h"

namespace stet {

/// Looks in the headers of this machine that the file includes, and in the standard ones, which its own headers may
/// include. Below the top level, only a macro counts.
Place findInSystemHeaders(std::string_view name, const std::string &path, bool isAtTopLevel, Project &project);

} // namespace stet
