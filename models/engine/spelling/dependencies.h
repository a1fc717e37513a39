#pragma once

#include "engine/spelling/wordinline.h"

namespace stet {

/// Whether the word is the name of a package that its line imports, installs, or requires in some version. Such a name
/// is someone else's to spell, however much it looks like a typo.
bool namesDependency(const WordInLine &place);

} // namespace stet
