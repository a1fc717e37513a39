#pragma once

#include "engine/languages/project.h"
#include "engine/text/place.h"

namespace stet {

/// NameRules::findInSystem for C and C++. It looks in the installed headers that the file includes, and in the standard
/// ones, which the project's own headers may include. For a name that is not at the top level, only a macro collides.
Place findInSystemHeaders(std::string_view name, const std::string &path, bool isAtTopLevel, Project &project);

} // namespace stet
