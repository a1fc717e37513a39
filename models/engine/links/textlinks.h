#pragma once

#include "engine/links/search.h"

namespace stet {

/// Makes a link of each text and the places that repeat it or refer to it, and appends it to `links`, which holds the
/// renames so far. Its findings point at it and share its warning. A text is warned if one of its ends cannot change,
/// or is a mention that belongs to a rename. That rename is then warned too, so this has to run before linkFindings.
void linkTexts(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search,
               const std::stop_token &stop);

} // namespace stet
