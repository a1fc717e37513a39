#pragma once

#include "engine/verify/difference.h"
#include "engine/verify/markup.h"

namespace stet {

/// Decides whether a change outside code concerns only people. Returns why a program may read it, or Cause::None if
/// none does.
Difference::Cause whyNotForPeople(const ChangedStretch &before, const ChangedStretch &after, const Lexicon &lexicon);

} // namespace stet
