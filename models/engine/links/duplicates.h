#pragma once

#include "engine/links/search.h"

namespace stet {

/// Warns of each fix after which a file would have one key of a catalogue, or one heading, twice. The later of two keys
/// is lost, and the later of two headings gets another anchor.
void warnOfDuplicates(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search);

} // namespace stet
