#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Throws Vetoed if a hook or a formatter has put a typo back, as a generator does when its source still has the typo.
/// The commit message would then list a fix that the commit lacks. The arguments are the trees before the fixes, after
/// them, and after the hook or formatter.
void checkNoTypoIsReintroduced(const Repository &repository, const ObjectId &unfixed, const ObjectId &fixed,
                               const ObjectId &changed);

} // namespace stet
