#pragma once

#include "engine/spelling/wordinline.h"

namespace stet {

/// Part of a URL, a mail address or a host's name.
bool isInAddress(const WordInLine &place);

/// Part of a path or a file's name.
bool isInPath(const WordInLine &place);

} // namespace stet
