#pragma once

#include "engine/languages/outline.h"
#include "engine/languages/project.h"
#include "engine/text/place.h"

// What C files and the system's headers define, read line by line, without lexing.
namespace stet {

/// Classes, the names that typedefs give them, and macros that take arguments.
void outlineC(std::string_view text, Outline &found);
/// Looks in the headers that the file includes, and in the standard ones, which its own headers may include.
Place findInSystemHeaders(std::string_view name, const std::string &path, Project &project);

} // namespace stet
