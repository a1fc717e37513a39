#pragma once

#include "engine/links/search.h"

// Places that may look a text up, but say too little of it to be changed with it.
namespace stet {

/// For the other words by which a program may know this typo: its start, its end, and its plural.
void addProbesForLookups(const Finding &finding, OccurrenceFinder::Probes &probes);

/// Warns the texts that such a place may be looking for.
void warnOfLookups(std::vector<Finding> &findings, const RepositorySearch &search);

} // namespace stet
