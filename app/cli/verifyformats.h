#pragma once

#include "engine/incoming/incoming.h"

// The output formats of `stet verify`.
namespace stet {

/// Returns a summary such as "412 spelling fixes, 3 renames, 9 rewordings. Read these 2."
QString headlineOf(const Incoming &incoming);

std::string asText(const Incoming &incoming, bool withColour);
std::string asJsonLines(const Incoming &incoming);
/// Returns the headline as a notice, and an annotation for each change that needs reading.
std::string asGitHubAnnotations(const Incoming &incoming);

} // namespace stet
