#pragma once

#include "engine/links/search.h"

// Places that may look a text up, but say too little of it to be changed with it.
namespace stet {

/// Other words by which a test may know this typo: its stems, its plural, and what follows a `[Ss]`.
std::vector<std::string> relativesOf(const Finding &finding);

/// Warns the texts that such a place may be looking for.
void warnOfLookups(std::vector<Finding> &findings, const RepositorySearch &search);

} // namespace stet
