#pragma once

#include "engine/languages/project.h"
#include "engine/text/place.h"

namespace stet {

/// Looks in the headers of this machine that the file includes, and in the standard ones, which its own headers may
/// include.
Place findInSystemHeaders(std::string_view name, const std::string &path, Project &project);

} // namespace stet
