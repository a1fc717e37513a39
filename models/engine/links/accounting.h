#pragma once

#include "engine/links/search.h"

namespace stet {

/// The last of the three checks that a fix needs to go without a warning (see safety.h): nothing else may depend on it.
/// Each finding and link that has no warning yet gets one, unless every other occurrence of its typo is an end of the
/// same link or is shown to be an unrelated text. It compares words only, so it works in files of any format.
void accountForOccurrences(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search,
                           const std::stop_token &stop);

} // namespace stet
