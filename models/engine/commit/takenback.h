#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Throws Vetoed if a hook or a formatter, in making `changed` of `fixed`, has put a typo back. The message would
/// list a fix that the commit does not hold. All three are trees.
void checkFixesStand(const Repository &repository, const ObjectId &unfixed, const ObjectId &fixed,
                     const ObjectId &changed);

} // namespace stet
