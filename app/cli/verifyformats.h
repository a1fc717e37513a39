#pragma once

#include "engine/incoming/incoming.h"

// What `stet verify` prints.
namespace stet {

/// "412 spelling fixes, 3 renames, 9 rewordings. Read these 2."
QString headlineOf(const Incoming &incoming);

std::string asText(const Incoming &incoming, bool withColour);
std::string asJsonLines(const Incoming &incoming);
/// One for each change that needs reading, after the headline.
std::string asGitHubAnnotations(const Incoming &incoming);

} // namespace stet
