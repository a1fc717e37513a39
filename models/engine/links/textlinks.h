#pragma once

#include "engine/links/search.h"

namespace stet {

/// Makes a link of each text and the places that repeat it or refer to it, and adds it to the renames.
/// Its findings point at it and share its warning. A text that is tied to an end which cannot change,
/// or to a mention in a rename, is warned with that end; and so is that rename, so this comes before linkFindings.
void linkTexts(std::vector<Finding> &findings, std::vector<Link> &renames, const RepositorySearch &search,
               const std::stop_token &stop);

} // namespace stet
