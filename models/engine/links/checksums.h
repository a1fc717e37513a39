#pragma once

#include "engine/links/search.h"

namespace stet {

/// Warns of each fix that would invalidate a checksum: another file holds the checksum of the fixed file, and either
/// mentions that file's name or is named after it.
void warnOfChecksums(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search);

} // namespace stet
