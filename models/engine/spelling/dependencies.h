#pragma once

#include "engine/spelling/wordinline.h"

namespace stet {

/// Whether the word names a package: one that its line imports, or asks for in some version.
bool namesDependency(const WordInLine &place);

} // namespace stet
