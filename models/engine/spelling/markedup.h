#pragma once

#include "engine/spelling/wordinline.h"

namespace stet {

/// Whether the letters belong to markup, and so are not a word: they follow a sigil such as `$`, stand in a
/// placeholder, or are cut out of a longer word by an accent or a tag.
bool isMarkedUp(const WordInLine &place);

} // namespace stet
