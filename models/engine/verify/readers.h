#pragma once

#include "engine/verify/difference.h"
#include "engine/verify/pieces.h"

namespace stet {

/// What one version of a file has where two differ. Without words, it is white space or nothing.
struct ChangedStretch {
    const ParsedText &source;
    Range range;
    std::span<const Piece> words;
};

/// Why a program may read a change outside code. None if only people do.
Difference::Cause whyNotForPeople(const ChangedStretch &before, const ChangedStretch &after, const Lexicon &lexicon);

} // namespace stet
