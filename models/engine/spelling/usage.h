#pragma once

#include "engine/spelling/vocabulary.h"
#include "engine/spelling/wordinline.h"

namespace stet {

/// Looks at a word in its place.
Usage examine(std::string_view text, Range word, Region region, const Lexicon &lexicon);

} // namespace stet
