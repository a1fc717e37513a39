#pragma once

#include "engine/links/search.h"

namespace stet {

/// Warns of each fix in a file whose checksum stands in another, which names it or is named after it.
void warnOfChecksums(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search);

} // namespace stet
