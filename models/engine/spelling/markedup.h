#pragma once

#include "engine/spelling/wordinline.h"

namespace stet {

/// After a sigil, between the marks of a placeholder, or cut out of a longer word by markup.
bool isMarkedUp(const WordInLine &place);

} // namespace stet
