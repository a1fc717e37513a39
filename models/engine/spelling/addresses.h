#pragma once

#include "engine/spelling/wordinline.h"

// Recognizes addresses and paths, whose words are never reported, since they have to match something elsewhere.
namespace stet {

/// Whether the word is part of a URL, a mail address or a host name.
bool isInAddress(const WordInLine &place);

/// Whether the word is part of a path or a file name.
bool isInPath(const WordInLine &place);

} // namespace stet
