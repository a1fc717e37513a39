#pragma once

#include "engine/links/search.h"

namespace stet {

/// Warns of each fix after which a file would have one key of a catalogue, or one heading, twice. The last such key
/// is lost, and the last such heading gets another anchor.
void warnOfDuplicates(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search);

} // namespace stet
