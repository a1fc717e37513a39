#pragma once

#include "engine/links/search.h"

namespace stet {

/// Warns of each fix after which a file would have the same heading, or the same key of a translation catalogue, twice.
/// One of the two keys would be lost, and the later heading would get another anchor.
void warnOfDuplicates(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search);

} // namespace stet
