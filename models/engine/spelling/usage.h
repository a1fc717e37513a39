#pragma once

#include "engine/spelling/vocabulary.h"
#include "engine/spelling/wordinline.h"

namespace stet {

/// Describes how a word is used in one place, going by its line. The caller fills in the file.
Usage examine(std::string_view text, Range word, Region region, const Lexicon &lexicon);

} // namespace stet
