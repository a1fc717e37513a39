#pragma once

#include "engine/verify/difference.h"
#include "engine/verify/markup.h"

namespace stet {

/// Why a program may read a change outside code. None if only people do.
Difference::Cause whyNotForPeople(const ChangedStretch &before, const ChangedStretch &after, const Lexicon &lexicon);

} // namespace stet
