#pragma once

#include "engine/links/search.h"

namespace stet {

/// The third proof. Each finding and link that still has no warning gets one unless every other place of its word is an
/// end of the same link, or is shown to be another text. Needs no knowledge of formats.
void accountForOccurrences(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search,
                           const std::stop_token &stop);

} // namespace stet
