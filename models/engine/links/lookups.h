#pragma once

#include "engine/links/search.h"

// A lookup is a place that may search for a message by a single word of it, or by a part of a word, as `grep -q recie`
// does. It has too little of the message to be changed with it, so the fix gets a warning and not a link.
namespace stet {

/// Adds queries for the other strings by which a program may find this typo: its starts, its ends, and its plural.
void addLookupQueries(const Finding &finding, OccurrenceFinder::TypoQueries &queries);

/// Warns of each finding in a text that a lookup may be searching for.
void warnOfLookups(std::vector<Finding> &findings, const RepositorySearch &search);

} // namespace stet
